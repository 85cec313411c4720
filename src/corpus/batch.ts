import { Problem } from '../base/errors';
import { indexesOf, type TextPair } from '../formats/training/lines';
import type { Sets } from '../formats/training/sets';
import { bookmarkRows, type Bookmark } from '../model/bookmark';
import { EXPORTED_STYLE, type Source } from '../model/cue';
import type { Episode } from '../model/episode';
import { SIDES, type Pair } from '../model/pair';
import type { PartAddress } from '../model/pair-id';
import type { Sentence } from '../sentences';
import { messages } from './messages';
import { pairsOf, type EpisodePairs, type PairOptions } from './pairs';

/** The pairs of an episode, or of a part of a table. A corpus is a stream of these. */
export interface Batch extends EpisodePairs, Pick<Episode, 'series' | 'name' | 'languages'> {
  /** Of the episode, where there is one to open. */
  readonly id?: string;
  readonly sources: readonly Source[];
  /** That its pairs' rows are in. A table that is read from its file has none. */
  readonly episode?: Episode;
  readonly part?: PartAddress;
  /** Of a table that is read from its file: the cells as they stand there, and by name the encodings other than UTF-8. */
  readonly cells?: Pair<readonly string[]>;
  readonly encodings?: Readonly<Record<string, string>>;
}

/** A table's rows have no times, and its source is the text of its cells, which was never decoded as a whole. */
export const isTable = ({ episode, sources }: Batch): boolean =>
  !episode || (!episode.tracks.some((track) => track[0]?.time) && !sources.some(({ encoding }) => encoding));

/** An episode that was read back from an export is a table too. */
export const isEpisode = (batch: Batch): boolean =>
  !isTable(batch) || batch.episode?.tracks[0][0]?.style === EXPORTED_STYLE;

/** A table's rows as they were imported, whatever has been done to them since. */
export function originalRows({ tracks }: Episode): Pair<string>[] {
  const rows = new Map<number, [string, string]>();
  for (const side of SIDES) {
    for (const { event, raw, text } of tracks[side]) {
      if (!rows.has(event)) rows.set(event, ['', '']);
      rows.get(event)![side] = raw ?? text;
    }
  }
  return [...rows.values()];
}

export function batchOf(episode: Episode, options: PairOptions, sentences?: readonly Sentence[]): Batch {
  const { id, series, name, languages, sources } = episode;
  return { id, series, name, languages, sources, episode, ...pairsOf(episode, options, sentences) };
}

export const bookmarkOf = ({ episode }: Batch, pair: Pick<TextPair, 'row' | 'rows'>): Bookmark | undefined =>
  episode && bookmarkRows(episode, indexesOf(pair));

/** `ja-zh` and `zh-ja` are one language pair. */
export const languagePairOf = (languages: Pair<string>): string => languages.toSorted().join('-');

export const flipped = <T>([a, b]: Pair<T>): Pair<T> => [b, a];

export const orientedPairs = (pairs: TextPair[], isReversed: boolean): TextPair[] =>
  isReversed
    ? pairs.map((pair) => ({
        ...pair,
        texts: flipped(pair.texts),
        ...(pair.parts && { parts: pair.parts.map(flipped) }),
        equivalent: pair.equivalent && flipped(pair.equivalent),
      }))
    : pairs;

/** The batch with its sides in the order of `languages`, which are its own two. */
export const oriented = (batch: Batch, languages: Pair<string>): Batch => ({
  ...batch,
  languages,
  pairs: orientedPairs(batch.pairs, batch.languages[0] !== languages[0]),
});

/** The same for development and test sets, which are refused if they are of other languages. */
export function inOrderOf(sets: Sets, languages: Pair<string>): Sets {
  if (languagePairOf(sets.languages) !== languagePairOf(languages))
    throw new Problem(messages.otherSets(sets.languages));
  if (sets.languages[0] === languages[0]) return sets;
  const flip = (entries: Sets['dev']) =>
    entries.map((entry) => ({
      ...entry,
      texts: flipped(entry.texts),
      ...(entry.forms && { forms: entry.forms.map(flipped) }),
    }));
  return { ...sets, languages, dev: flip(sets.dev), test: flip(sets.test) };
}

/** The language pairs of some episodes, each in the order first met, the commonest first. */
export function languagePairsIn(episodes: readonly Pick<Episode, 'languages'>[]): Pair<string>[] {
  const found = new Map<string, { languages: Pair<string>; count: number }>();
  for (const { languages } of episodes) {
    const entry = found.get(languagePairOf(languages)) ?? { languages, count: 0 };
    found.set(languagePairOf(languages), { ...entry, count: entry.count + 1 });
  }
  return [...found.values()].sort((a, b) => b.count - a.count).map(({ languages }) => languages);
}
