// What is known of a pair. That depends on where it comes from, and each source has weights of its own.
import { clamp } from '../base/statistics';
import { lengthRatio } from '../languages/pairs';
import { meaningFor } from '../meaning';
import type { Pair } from '../model/pair';
import type { Context } from './context';
import { hasMeaningfulWord, LONGEST_CALL } from './cries';
import { speechEvidence, type Evidence } from './speech';

/** The first three are Chinese with Japanese. The others have no model of meaning. */
export const SOURCES = ['subtitles', 'prose', 'table', 'otherAligned', 'otherTable'] as const;
export type Source = (typeof SOURCES)[number];

/** The log odds of being related near which a table's pair is kept or removed, and so deserves more than a glance. */
const BORDERLINE = 1.6;
/** Short lines vary freely, so both lengths get this many characters' grace. */
const GRACE = 4;

const isCry = (text: string): boolean => text.length <= LONGEST_CALL / 2 && !hasMeaningfulWord(text);

export function evidenceReader(
  languages: Pair<string>,
): (texts: Pair<string>, context?: Context) => [Source, Evidence] {
  const meaning = meaningFor(languages);
  const usual = lengthRatio(languages);
  const [unitOf0, unitOf1] = usual > 1 ? [1, usual] : [1 / usual, 1];
  const zh = languages.indexOf('zh');
  return (texts, context) => {
    const evidence: Record<string, number | boolean> = {
      lengthGap:
        3 * Math.min(1, Math.abs(Math.log((texts[1].length / unitOf1 + GRACE) / (texts[0].length / unitOf0 + GRACE)))),
      cry: isCry(texts[0]) && isCry(texts[1]),
    };
    if (context) evidence.doubt = Math.log((1.001 - context.confidence) / (0.001 + context.confidence)) / 2 + 3;
    if (!meaning) return [context ? 'otherAligned' : 'otherTable', evidence];
    const measures = context?.scene && meaning.measure(texts);
    // The model does not know every name or foreign word, but the same text means the same.
    const related = texts[0] === texts[1] ? Infinity : (measures?.related ?? meaning.relatedness(texts, BORDERLINE));
    evidence.unrelated = clamp(-related, -8, 8) / 2;
    if (!context?.scene || !measures) return [context ? 'prose' : 'table', evidence];
    return ['subtitles', Object.assign(evidence, speechEvidence(texts[zh], texts[1 - zh], context.scene, measures))];
  };
}
