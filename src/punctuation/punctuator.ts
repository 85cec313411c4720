// Writes the signs into a pair's open gaps.
import { bySide, type Pair } from '../model/pair';
import { classifierName, classify, type Classifier, type ClassifierName } from './classifier';
import { readClauses, SIGNS, type Clause, type Sign } from './clauses';
import { evidenceAt, readGaps, type Gap, type Punctuated } from './evidence';
import type { Seam } from './seams';
import type { Wording } from './wording';

export interface PunctuationModel {
  readonly wording: Wording;
  readonly classifiers: Readonly<Record<ClassifierName, Classifier>>;
}

export type Punctuate = (texts: Pair<string>, seams?: Pair<readonly Seam[]>) => Pair<string>;

const STOPS = { question: '？', stop: '。', exclamation: '！', ellipsis: '…', nothing: '' };
const WRITTEN: Record<Punctuated, Record<Sign, string>> = {
  zh: { ...STOPS, comma: '，' },
  ja: { ...STOPS, comma: '、' },
};

const [QUESTION, STOP, EXCLAMATION, ELLIPSIS, COMMA, NOTHING] = SIGNS.keys();

/** The probability of each sign at each open gap. */
type Chances = (number[] | undefined)[];

const hasFullStop = (clauses: readonly Clause[]): boolean => clauses.at(-1)?.given === 'stop';

/** Prose may have spaces too: in a line that has its commas, around Latin words, and after a stop. */
const isProse = (gaps: readonly Gap[]): boolean =>
  !!gaps.at(-1)?.clause.given &&
  (gaps.some(({ clause }) => clause.given === 'comma') ||
    gaps.every(({ clause, isByLatin }) => isByLatin || clause.given === 'stop' || !/\s/.test(clause.gap)));

/** The stops are weighed together, so that a doubt between them does not leave a sentence open. */
function choose(chances: readonly number[], { seam }: Gap): Sign {
  const stops = chances[STOP] + chances[EXCLAMATION] + chances[ELLIPSIS];
  const open = seam?.newSpeaker ? 0 : Math.max(chances[COMMA], chances[NOTHING]);
  if (open > Math.max(stops, chances[QUESTION])) return open === chances[COMMA] ? 'comma' : 'nothing';
  if (chances[QUESTION] > stops) return 'question';
  if (chances[STOP] >= Math.max(chances[EXCLAMATION], chances[ELLIPSIS])) return 'stop';
  return chances[EXCLAMATION] > chances[ELLIPSIS] ? 'exclamation' : 'ellipsis';
}

/** Above this mean probability, both ends ask. */
const ASKS = 0.45;

/** Where both sides end bare and hold no other question, either both ask or neither does. */
function agree(signs: Pair<(Sign | undefined)[]>, chances: Pair<Chances>, gaps: Pair<readonly Gap[]>): void {
  const [first, second] = chances.map((side) => side.at(-1));
  const asksWithin = (side: 0 | 1): boolean =>
    gaps[side].slice(0, -1).some(({ clause }, at) => (clause.given ?? signs[side][at]) === 'question');
  if (!first || !second || asksWithin(0) || asksWithin(1)) return;
  const asks = (first[QUESTION] + second[QUESTION]) / 2 > ASKS;
  for (const side of signs)
    if (asks !== (side.at(-1) === 'question')) side[side.length - 1] = asks ? 'question' : 'stop';
}

function write(text: string, gaps: readonly Gap[], signs: readonly (Sign | undefined)[], language: Punctuated): string {
  let [written, from] = ['', 0];
  gaps.forEach(({ clause: { at, gap }, isByLatin }, index) => {
    const sign = signs[index];
    let filled = gap;
    // A full-width mark has its own space.
    if (!sign) filled = gap.replace(/(?<=[。？！…，、])\s+|\s+(?=[。？！，、])/g, '');
    else if (sign !== 'nothing' || !isByLatin)
      filled = gap.trim() ? gap.replace(/\s+|$/, WRITTEN[language][sign]) : WRITTEN[language][sign];
    written += text.slice(from, at) + filled;
    from = at + gap.length;
  });
  return written + text.slice(from);
}

/** A side whose language is undefined passes unchanged, though its marks help the other. */
export function createPunctuator(
  { wording, classifiers }: PunctuationModel,
  languages: Pair<Punctuated | undefined>,
): Punctuate {
  return (texts, seams) => {
    const clauses = bySide((side) => readClauses(texts[side]));
    if (clauses.every(hasFullStop)) return texts;
    const gaps = bySide((side) => readGaps(wording, languages[side], texts[side], clauses[side], seams?.[side]));
    const open = bySide((side) => (isProse(gaps[side]) ? undefined : languages[side]));
    const chances = bySide((side): Chances => {
      const [own, language] = [gaps[side], open[side]];
      return own.map(({ clause }, at) =>
        language && !clause.given
          ? classify(classifiers[classifierName(language, at === own.length - 1)], evidenceAt(own, gaps[1 - side], at))
          : undefined,
      );
    });
    const signs = bySide((side) => chances[side].map((own, at) => own && choose(own, gaps[side][at])));
    agree(signs, chances, gaps);
    return bySide((side) => (open[side] ? write(texts[side], gaps[side], signs[side], open[side]) : texts[side]));
  };
}
