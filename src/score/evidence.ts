// What is known of a pair. That depends on where it comes from, and each source has weights of its own.
import { clamp } from '../base/statistics';
import { lengthRatio } from '../languages/pairs';
import type { Learned } from '../learning';
import { meaningFor } from '../meaning';
import type { Pair } from '../model/pair';
import type { Context } from './context';
import { hasMeaningfulWord, LONGEST_CALL } from './cries';
import { learnedRelatedness, withNames } from './relatedness';
import { speechEvidence, type Evidence } from './speech';

/** The first three are Chinese with Japanese. The others have no model of meaning. */
export const SOURCES = ['subtitles', 'prose', 'table', 'otherAligned', 'otherTable'] as const;
export type Source = (typeof SOURCES)[number];

/** The log odds of being related near which a table's pair is kept or removed, and so deserves more than a glance. */
const BORDERLINE = 1.6;
/** Below these log odds, an unknown name may be the cause. That is one pair in six, and in a table, which may be huge, one in 25. */
const CLEAR = { episode: 6.5, table: 4.5 };
/** Short lines vary freely, so both lengths get this many characters' grace. */
const GRACE = 4;

const isCry = (text: string): boolean => text.length <= LONGEST_CALL / 2 && !hasMeaningfulWord(text);

export const unrelatedness = (logOdds: number): number => clamp(-logOdds, -8, 8) / 2;

/** Of a batch, whose pairs all have the same source. A pair's evidence stays in parts, which are slow to merge. */
export function readEvidence(
  languages: Pair<string>,
  pairs: readonly Pair<string>[],
  contexts?: readonly Context[],
  known?: Learned,
): [Source, Evidence[][]] {
  const meaning = meaningFor(languages);
  const usual = lengthRatio(languages);
  const [unitOf0, unitOf1] = usual > 1 ? [1, usual] : [1 / usual, 1];

  function basics(related: number, at: number): Evidence {
    const [a, b] = pairs[at];
    const confidence = contexts?.[at].confidence;
    return {
      lengthGap: 3 * Math.min(1, Math.abs(Math.log((b.length / unitOf1 + GRACE) / (a.length / unitOf0 + GRACE)))),
      cry: isCry(a) && isCry(b),
      doubt: confidence === undefined ? 0 : Math.log((1.001 - confidence) / (0.001 + confidence)) / 2 + 3,
      // Not every name or foreign word is known, but the same text means the same.
      unrelated: unrelatedness(a === b ? Infinity : related),
    };
  }

  if (!meaning)
    return [
      contexts ? 'otherAligned' : 'otherTable',
      learnedRelatedness(languages, pairs, known).map((related, at) => [basics(related, at)]),
    ];
  if (!contexts?.[0]?.scene) {
    const glance = (texts: Pair<string>) => ({ related: meaning.relatedness(texts, BORDERLINE) });
    const measured = withNames(meaning, languages, pairs, glance, contexts ? CLEAR.episode : CLEAR.table, known);
    return [contexts ? 'prose' : 'table', measured.map(({ related }, at) => [basics(related, at)])];
  }
  const zh = languages.indexOf('zh');
  const evidence = withNames(meaning, languages, pairs, (texts) => meaning.measure(texts), CLEAR.episode, known).map(
    (measures, at) => [
      basics(measures.related, at),
      ...speechEvidence(pairs[at][zh], pairs[at][1 - zh], contexts[at].scene!, measures),
    ],
  );
  return ['subtitles', evidence];
}
