// npm run bench -- leftovers FOLDER
// Counts the cues that still hold a mark, a label or a reading, by kind and by file, and shows the worst files.
import { readFileSync } from 'node:fs';
import { groupBy } from '../../src/base/collections';
import { extract } from '../../src/extract';
import { subtitleFilesIn } from './subtitle-files';

/** Wider than the rules that clean, and written apart from them. So they also catch some text that is meant. */
const LEFTOVERS: Record<string, RegExp> = {
  markup: /\{\\|\\[Nnh](?![a-z])|<\/?(?:[ibu]|font|ruby|rt|c|v)[ .>]|&(?:[a-z]+|#\d+);/,
  invisible: /\ufe0e|[\p{Co}\ufffd\u200b\u200e\u200f\ufeff｡-ﾝ]/u,
  'mark at the start': /^(?:(?![○◯×￥$+~～＋])[\p{So}\p{Sm}]|(?<![ァ-ー]\n)・(?!・)|[-‐－](?![-‐－\dv]))/mu,
  'mark at the end': /(?:(?<=[\p{L}、。！？… ])(?![○◯×~～+＋℃°☆★♡♥♂♀])[\p{So}\p{Sm}]\ufe0f?|(?<!・)・)$/u,
  'music or device': /[♪♫♬≪≫⚟📱🔊]/u,
  label: /^(?:[（(［[【][^（()）\n]{1,10}[）)］\]】]|[\p{L}\d]{1,4}[:：](?![!-~]))/mu,
  reading: /[\p{sc=Han}][(（《][ぁ-ゖー]+[)）》]/u,
};

const [folder] = process.argv.slice(2);
const names = subtitleFilesIn(folder);
const files = names.map((name) => {
  const cues = extract(name, readFileSync(name)).tracks.flatMap((track) => track.cues);
  const found = cues.flatMap(({ text }) => {
    const kind = Object.keys(LEFTOVERS).find((key) => LEFTOVERS[key].test(text));
    return kind ? [{ kind, text }] : [];
  });
  return { name, cues: cues.length, found, share: found.length / (cues.length || 1) };
});

const total = files.reduce((sum, { cues }) => sum + cues, 0);
const all = files.flatMap(({ found }) => found);
const samples = (found: readonly { text: string }[]): string =>
  JSON.stringify([...new Set(found.map(({ text }) => text.slice(0, 30)))].slice(0, 8));
console.log(
  `${all.length} of ${total} cues in ${files.length} files: ${((1e4 * all.length) / total).toFixed(2)} in 10,000`,
);
for (const [kind, found] of groupBy(all, (one) => one.kind)) console.log(`${kind}: ${found.length} ${samples(found)}`);
console.log(`${files.filter(({ share }) => share > 0.01).length} files over 1%. The worst:`);
for (const { name, share, found } of files.sort((a, b) => b.share - a.share).slice(0, 10))
  console.log(`${(100 * share).toFixed(1)}% ${name} ${samples(found)}`);
