import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digest } from '../../base/hash';
import { parseManifest } from '../../corpus/build/read-manifest';
import { DEFAULTS } from '../../corpus/settings';
import { episodeOfPart, partsOf } from '../../importing/tables/parts';
import { sheetsIn } from '../../importing/tables/sheets';
import { episodesOf, fileOf } from '../../importing/testing';
import { ann, episodeOf } from '../../model/testing';
import { rewriteCell } from '../../model/text';
import { temporaryLibrary } from '../../storage/temporary';
import { addEpisode } from '../library/episodes';
import { buildLibrary } from './build';
import { rebuildCorpus } from './rebuild';
import { writeFrozenSets } from './settings';

const encode = (text) => new TextEncoder().encode(text);
const srt = (...lines) =>
  encode(lines.map((line, at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at},900\n${line}\n`).join('\n'));

const FILES = {
  'zh.srt': srt('<i>今天的天氣真好</i>', '我們去圖書館吧!', '電車八點出發', '明天見'),
  'ja.srt': srt('（唯）今日は天気が\nいいね', '図書館(としょかん)へ行こう', 'ﾊﾞｽは８時に出る', 'また明日'),
  'old.tsv': encode('ja\tzh\n傘を忘れた\t我忘了带伞\n\nお腹がすいた\t我肚子饿了\n'),
};
const LINES = [
  '今天的天气真好 = 今日は天気が\nいいね',
  '我们去图书馆吧! = 図書館へ行こう',
  '电车八点出发 = バスは８時に出る',
  '明天见 = また明日',
];
const given = (...names) => names.map((name) => ({ path: name, blob: new Blob([FILES[name]]) }));

async function fillLibrary() {
  const library = temporaryLibrary();
  const files = await Promise.all(
    ['zh.srt', 'ja.srt'].map(async (name) => ({ name, bytes: FILES[name], hash: await digest(FILES[name]) })),
  );
  const episode = episodeOf(LINES, { sources: files.map(({ name, hash }) => ({ name, hash, encoding: 'utf-8' })) });
  episode.tracks[1][0].speaker = '唯';
  episode.rows[2].cells[0] = rewriteCell(episode.rows[2].cells[0], { ...ann, text: '巴士八点出发' });
  await addEpisode(library, { episode, files });
  const [sheet] = (await sheetsIn(given('old.tsv'))).sheets;
  for await (const part of partsOf(sheet))
    await addEpisode(library, { episode: await episodeOfPart(sheet, part), files: [] });
  return library;
}

async function written(write) {
  const pieces = {};
  const create = (name) => Array.prototype.push.bind((pieces[name] = []));
  const result = await write({ create, sha256: () => createHash('sha256') });
  return { result, files: Object.fromEntries(Object.entries(pieces).map(([name, all]) => [name, Buffer.concat(all)])) };
}

const SETTINGS = { ...DEFAULTS, unit: 'row', checks: [], size: 1, minLength: 1, documents: true };
const build = (library, settings) =>
  written((destination) => buildLibrary(library, ['zh', 'ja'], { ...SETTINGS, ...settings }, () => {}, destination));

function rebuild(release, inputs) {
  const recorded = parseManifest(`${release['manifest.json']}`);
  return written((destination) =>
    rebuildCorpus({ recorded, places: new Blob([release['places.jsonl']]) }, inputs, destination),
  );
}

const dataIn = (files) => Object.entries(files).filter(([name]) => /^(train|dev|test)\./.test(name));

test.each([
  {},
  { format: 'moses', tokens: 'character', reverse: true, tags: [] },
  { format: 'xlsx', normalise: false },
])(
  'a stand-off release has only the corrections’ text, and gives the same bytes from the same files: %o',
  async (settings) => {
    const library = await fillLibrary();
    const release = (await build(library, { ...settings, standOff: true })).files;
    expect(Object.keys(release)).toEqual(['places.jsonl', 'README.md', 'manifest.json']);
    expect(
      new Set(
        Object.values(release)
          .join('')
          .match(/[ぁ-鿿]+/g),
      ),
    ).toEqual(new Set(['巴士']));
    const renamed = zipSync({ 'a.srt': FILES['zh.srt'], 'b.srt': FILES['ja.srt'] });
    const rebuilt = await rebuild(release, [{ path: 'mine.zip', blob: new Blob([renamed]) }, ...given('old.tsv')]);
    expect(dataIn(rebuilt.files)).toEqual(dataIn((await build(library, settings)).files));
  },
);

test.each(['乾同学来了', '干同学来了'])('a traditional table that was released as %s rebuilds so', async (text) => {
  const inputs = [{ path: 'names.tsv', blob: new Blob(['zh\tja\n乾同學來了\t乾くんが来た\n']) }];
  const library = temporaryLibrary();
  const [sheet] = (await sheetsIn(inputs)).sheets;
  for await (const part of partsOf(sheet)) {
    const episode = await episodeOfPart(sheet, { ...part, texts: [[text], part.texts[1]] });
    await addEpisode(library, { episode, files: [] });
  }
  const release = (await build(library, { standOff: true, size: 0 })).files;
  expect(`${(await rebuild(release, inputs)).files['train.tsv']}`).toContain(`${text}\t乾くんが来た`);
});

test('missing files are named, and changed places refused', async () => {
  const release = (await build(await fillLibrary(), { standOff: true })).files;
  expect((await rebuild(release, given('zh.srt'))).result.map(({ name }) => name).sort()).toEqual([
    'ja.srt',
    'old.tsv',
  ]);
  await expect(rebuild({ ...release, 'places.jsonl': '' }, [])).rejects.toThrow('places.jsonl');
});

test('a frozen pair that no file has is not released as text', async () => {
  const library = await fillLibrary();
  const gone = { texts: ['早上好', 'おはよう'], series: 'Gone', episode: 'Gone/01', row: 0 };
  await writeFrozenSets(library, 'ja-zh', {
    version: 1,
    languages: ['zh', 'ja'],
    heldSeries: [],
    dev: [],
    test: [gone],
  });
  await expect(build(library, { standOff: true })).rejects.toThrow('The text of Gone/01');
});

test.each([
  ['format-epub', 'epub'],
  ['text-aozora-gaiji', 'txt'],
  ['text-page-numbers', 'txt'],
])('a stand-off release is rebuilt from books: %s', async (folder, end) => {
  const books = [`灯台.zh.${end}`, `灯台.ja.${end}`].map((name) =>
    fileOf(name, readFileSync(`${import.meta.dirname}/../../importing/fixtures/cases/${folder}/${name}`)),
  );
  const library = temporaryLibrary();
  await addEpisode(library, (await episodesOf(books)).bundles[0]);
  const [plain, release] = [await build(library, {}), await build(library, { standOff: true })];
  expect(`${release.files['places.jsonl']}`).not.toContain('古本屋');
  const { result, files } = await rebuild(release.files, books);
  expect(result).toEqual([]);
  expect(dataIn(files).join()).toContain('古本屋');
  expect(dataIn(files)).toEqual(dataIn(plain.files));
});
