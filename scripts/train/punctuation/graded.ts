// Pairs with and without punctuation, and how near a punctuator comes to them.
import { readFileSync } from 'node:fs';
import { bySide, SIDES, type Pair } from '../../../src/model/pair';
import { readClauses, signOf, type Sign } from '../../../src/punctuation/clauses';
import type { Punctuate } from '../../../src/punctuation/punctuator';
import { seamsOf, type Seam } from '../../../src/punctuation/seams';
import { jointLettersOf } from '../../../src/sentences/templates';

export const LANGUAGES = ['zh', 'ja'] as const;

export interface Graded {
  readonly isGood: boolean;
  readonly series: string;
  readonly texts: Pair<string>;
  readonly seams?: Pair<readonly Seam[]>;
  /** For each clause of the texts whose gap was labelled. */
  readonly signs: Pair<readonly (Sign | undefined)[]>;
}

const linesOf = (path: string): string[] => readFileSync(path, 'utf8').split('\n').filter(Boolean);
const keyOf = (texts: readonly string[]): string => texts.map((text) => jointLettersOf(text.normalize('NFKC'))).join();

/** What `punctuated` has after each clause of `text`, whose letters are the same. */
function signsIn(text: string, punctuated: string): (Sign | undefined)[] {
  const gaps = punctuated.split(/[\p{L}\p{N}]/u);
  let read = 0;
  return readClauses(text).map(({ letters, gap }) => {
    const filled = gaps[(read += [...letters].length)] ?? '';
    return /^ ?$/.test(gap) && filled !== ' ' ? (signOf(filled) ?? 'nothing') : undefined;
  });
}

interface AlignedPair {
  readonly translation: Record<string, string>;
  readonly episode: string;
  readonly cues: Record<string, { start: number; end: number; text: string }[]>;
}

/** Columns: grade, Chinese, Japanese, and both punctuated. `awase align --format jsonl` gives their series and cues. */
export function readGraded(gradedPath: string, alignedPath: string): Graded[] {
  const aligned = new Map<string, AlignedPair>();
  for (const line of linesOf(alignedPath)) {
    const pair: AlignedPair = JSON.parse(line);
    aligned.set(keyOf(LANGUAGES.map((language) => pair.translation[language])), pair);
  }
  return linesOf(gradedPath)
    .slice(1)
    .map((line) => {
      const [grade, zh, ja, ...punctuated] = line.split('\t');
      const texts = [zh, ja] as const;
      const { episode = '', cues } = aligned.get(keyOf(texts)) ?? {};
      return {
        isGood: grade === 'good',
        series: episode.split('/')[0],
        texts,
        seams: cues && bySide((side) => seamsOf(cues[LANGUAGES[side]].map(({ text, ...time }) => ({ text, time })))),
        signs: bySide((side) => signsIn(texts[side], punctuated[side])),
      };
    });
}

export interface Outcome {
  readonly side: number;
  readonly wanted: Sign;
  readonly got: Sign;
}

const classOf = (sign: Sign): Sign => (sign === 'exclamation' || sign === 'ellipsis' ? 'stop' : sign);

export function outcomesOf({ texts, seams, signs }: Graded, punctuate: Punctuate): Outcome[] {
  const punctuated = punctuate(texts, seams);
  return SIDES.flatMap((side) => {
    const got = signsIn(texts[side], punctuated[side]);
    return signs[side].flatMap((wanted, at) =>
      wanted ? { side, wanted: classOf(wanted), got: classOf(got[at] ?? 'nothing') } : [],
    );
  });
}

/** The share of each language's gaps that get the right class, and the F1 of the questions. */
export function summarise(outcomes: readonly Outcome[]): Record<string, string> {
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  const percent = (part: number, whole: number): string => ((100 * part) / whole).toFixed(1);
  const [zh, ja] = SIDES.map((own) =>
    percent(
      count(({ side, wanted, got }) => side === own && wanted === got),
      count(({ side }) => side === own),
    ),
  );
  const found = count(({ wanted, got }) => wanted === 'question' && got === wanted);
  const asked = count(({ wanted }) => wanted === 'question') + count(({ got }) => got === 'question');
  return { zh, ja, questions: percent(2 * found, asked) };
}
