// A cue, or a piece of one, with all that the evidence asks about it worked out once.
import type { Cue, Span } from '../../model/cue';
import type { Embeddings } from './embeddings';
import type { Speech } from './speech';

/** `start` and `end` are when it is likely spoken: its share, by length, of the time that it is shown with others. */
export interface Utterance extends Span {
  readonly cue: Cue;
  readonly text: string;
  readonly lyric: boolean;
  /** The cue's marks. Cues come in many shapes, which makes asking them slow. */
  readonly marks: Readonly<Record<'newSpeaker' | 'turn' | 'continues' | 'top' | 'insideCue', boolean>>;
  readonly speech: Speech;
  readonly tokens: readonly number[];
  /** What it means, where there is a model for the two languages. */
  readonly embeddings?: Embeddings;
  /** On side 0's clock. */
  readonly shown: Span;
  /** Its place among its track's cues of the same kind. */
  readonly rank: number;
  /** It pairs with nothing: it is an interjection or a title, or lies in a scene that the other file lacks. */
  readonly cut: boolean;
  /** Where in the cue's text someone else's untranslated interjection starts. */
  readonly interjection?: number;
  readonly previous?: Utterance;
  readonly next?: Utterance;
  /** Another cue of its track, with times of its own, is shown meanwhile. */
  readonly simultaneous: boolean;
}

export const sameScreen = (a: Utterance, b: Utterance | undefined): boolean => a.shown === b?.shown;

export const shareToken = (a: Utterance, b: Utterance): boolean => a.tokens.some((token) => b.tokens.includes(token));
