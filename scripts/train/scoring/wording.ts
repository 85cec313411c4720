// The models of wording learn from labels that the subtitles give for nothing.
import { groupsOf } from '../../../src/base/collections';
import { sigmoid } from '../../../src/base/network';
import { seeded, shuffled } from '../../../src/base/random';
import { lettersOf } from '../../../src/base/text';
import { isInterjection } from '../../../src/languages/endings';
import { BUCKETS, bucketsOf, LONGEST_NAME, STEP, type Question } from '../../../src/score/wording';

export interface Example {
  readonly ja: string;
  readonly zh?: string;
  readonly label: boolean;
}

const LABELS_AND_SOUNDS = /（[^）]*）|\([^)]*\)/g;

/** Captions end a sentence with a stop, and put an arrow where it goes on. */
export function sentenceExamples(captions: readonly string[]): Record<'open' | 'sequel', Example[]> {
  const [open, sequel]: Example[][] = [[], []];
  let wasOpen: boolean | undefined;
  for (const caption of captions) {
    const text = caption.replace(LABELS_AND_SOUNDS, '');
    const [ja, end] = [lettersOf(text), text.slice(-2)];
    const isOpen = /[。｡？！?!]/.test(end) ? false : /[→➡]/.test(end) || undefined;
    if (ja && isOpen !== undefined) open.push({ ja, label: isOpen });
    if (ja && wasOpen !== undefined) sequel.push({ ja, label: wasOpen });
    wasOpen = isOpen;
  }
  return { open, sequel };
}

const TITLE = /(?<=.)(?:さ[ーあぁ]?ん|ちゃ[ーあぁ]?ん|くん|君|さま|様|先生|先輩|殿)$/;
const COURTESY = /^[おご]?(?:疲れ|苦労|馳走|ちそう|陰|かげ|世話|たく|互い)/;
/** A series' own word stands alone so often in it, and in so few others. */
const OWN = { uses: 4, series: 3 };

const wordsOf = (text: string): string[] =>
  text.split(/[^\p{L}\p{N}・]+/u).filter((word) => word && !isInterjection(word));

/** A name is a word that takes a title, or that one series calls out again and again. Columns: series, Chinese, Japanese. */
export function nameExamples(pairs: readonly (readonly [string, string, string])[]): Example[] {
  const seriesWith = new Map<string, number>();
  const all = groupsOf(pairs, ([series]) => series).map((ofSeries) => {
    const [uses, titled] = [new Map<string, number>(), new Set<string>()];
    const short = new Map<string, { zh: string; words: string[] }>();
    for (const [, zh, ja] of ofSeries) {
      if (ja.length > 2 * LONGEST_NAME) continue;
      const words = wordsOf(ja);
      for (const word of words) {
        uses.set(word, (uses.get(word) ?? 0) + 1);
        if (TITLE.test(word) && !COURTESY.test(word) && !/.[のはがをにもな].+...$/.test(word))
          titled.add(word).add(word.replace(TITLE, ''));
      }
      if (words.length && ja.length <= LONGEST_NAME) short.set(ja, { zh, words });
    }
    for (const word of uses.keys()) seriesWith.set(word, (seriesWith.get(word) ?? 0) + 1);
    return { uses, titled, short };
  });
  return all.flatMap(({ uses, titled, short }) => {
    const isName = (word: string): boolean =>
      titled.has(word) ||
      (uses.get(word)! >= OWN.uses && seriesWith.get(word)! <= OWN.series && !/[^ぁ-ゖ][ぁ-ゖ]+$/.test(word));
    return Array.from(short, ([ja, { zh, words }]) => ({
      ja: lettersOf(ja),
      zh: lettersOf(zh),
      label: words.every(isName),
    }));
  });
}

const RATE = 0.2;

/** Logistic regression, by one pass of AdaGrad. */
export function fitWording(question: Question, examples: readonly Example[]): Int8Array {
  const weights = new Float32Array(BUCKETS);
  const squares = new Float32Array(BUCKETS).fill(0.5);
  for (const { ja, zh, label } of shuffled(examples, seeded(1))) {
    const buckets = bucketsOf(question, ja, zh);
    const error = sigmoid(buckets.reduce((sum, bucket) => sum + weights[bucket], 0)) - Number(label);
    for (const bucket of buckets) weights[bucket] -= (RATE * error) / Math.sqrt((squares[bucket] += error * error));
  }
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / STEP))));
}
