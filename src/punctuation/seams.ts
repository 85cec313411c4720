// Where one cue ends and the next begins within a pair. The text has only a space there.
import type { Cue } from '../model/cue';
import { jointLettersOf } from '../sentences/templates';

export interface Seam {
  /** The letter on each side. They find the gap after the text has been normalised or rewritten. */
  readonly between: string;
  /** In seconds. Below zero where the cues are shown at once, as the lines of one caption are. */
  readonly pause: number;
  readonly newSpeaker?: boolean;
}

export const lettersBetween = (before: string, after: string): string => before.slice(-1) + after.charAt(0);

export const seamsOf = (cues: readonly Pick<Cue, 'text' | 'time' | 'newSpeaker'>[]): Seam[] =>
  cues.slice(1).flatMap(({ text, time, newSpeaker }, at) => {
    const above = cues[at];
    if (!time || !above.time) return [];
    const between = lettersBetween(jointLettersOf(above.text), jointLettersOf(text));
    return { between, pause: (time.start - above.time.end) / 1000, newSpeaker };
  });
