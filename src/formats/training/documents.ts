// The document form, for translation with context: a JSON line a pair, episode by episode, in order.
import type { Pair } from '../../model/pair';
import { byLanguage } from './lines';
import { NO_TIME, recordLine, scoreFields, type Scored } from './records';

export interface Details {
  /** Among its episode's pairs, from 0. A gap shows that a pair was removed. */
  readonly position: number;
  readonly start?: number;
  readonly end?: number;
  readonly speaker?: string;
  readonly kind: string;
  readonly state: string;
  readonly confidence: number;
}

export interface DocumentPair extends Details, Partial<Scored> {
  readonly id?: string;
  readonly texts: Pair<string>;
  readonly episode: string;
  readonly row: number;
  /** It is in the set's own files too. The others are there as context. */
  readonly inSet: boolean;
}

export function documentLine(pair: DocumentPair, languages: Pair<string>): string {
  const { texts, episode, position, row, start = NO_TIME, end = NO_TIME, speaker = '', kind, state, confidence } = pair;
  return recordLine({
    id: pair.id,
    translation: byLanguage(languages, texts),
    episode,
    position: position + 1,
    row: row + 1,
    start,
    end,
    speaker,
    kind,
    state,
    confidence,
    ...scoreFields(pair),
    inSet: pair.inSet,
  });
}
