import { foldText } from '../../base/text';
// What `fairseq-generate` and `fairseq-interactive` print: log lines, and for each sentence, in order of length,
// `S-7<TAB>source`, then `H-7<TAB>score<TAB>tokens` and `D-7<TAB>score<TAB>text` for each hypothesis, best first.

export interface Translated {
  readonly source?: string;
  readonly translation: string;
}

const SENTENCE_LINE = /^([SHD])-(\d{1,7})(?:\t|$)/;

/** Puts together what BPE or SentencePiece cut, where fairseq was not told to. */
const joinSubwords = (text: string): string =>
  (text.includes('▁') ? text.replaceAll(' ', '').replaceAll('▁', ' ') : text.replace(/@@(?: |$)/g, '')).trim();

/** By the sentence's line in the test set, from 0. Empty if the lines are not fairseq's. */
export function readFairseqOutput(lines: readonly string[]): Map<number, Translated> {
  const found = { S: new Map<number, string>(), H: new Map<number, string>(), D: new Map<number, string>() };
  for (const line of lines) {
    const [, letter, id] = SENTENCE_LINE.exec(line) ?? [];
    const texts = letter && found[letter as keyof typeof found];
    if (texts && !texts.has(+id)) texts.set(+id, joinSubwords(line.split('\t')[letter === 'S' ? 1 : 2] ?? ''));
  }
  const translations = found.D.size ? found.D : found.H;
  return new Map([...translations].map(([id, translation]) => [id, { source: found.S.get(id), translation }]));
}

/** Whether fairseq could have printed `printed` for this source: it adds spaces, and hides rare tokens. */
export function isPrintOf(printed: string, source: string): boolean {
  const bare = (text: string): string => foldText(text).replace(/\s/g, '');
  const whole = bare(source);
  let from = 0;
  return bare(printed)
    .split('<unk>')
    .every((known) => {
      const at = whole.indexOf(known, from);
      from = at + known.length;
      return at >= 0;
    });
}
