// A mend is carried to where its song or recap comes again. The editor asks for those of its episode, and a queue
// sends each answer on.
import type { EditorState, EditResult } from '../../editing/edit';
import { offersFor, repeatsIn, takeOffers, type Mend } from '../../editing/repeats';
import { bookmarkRows, findBookmarked, type Bookmark } from '../../model/bookmark';
import type { Episode } from '../../model/episode';
import { bySide, type Pair } from '../../model/pair';
import { isDropped } from '../../model/row';
import { cellText } from '../../model/text';
import type { Library } from '../library';
import { readEpisode, readEpisodes } from '../library/episodes';

/** A place that repeats a part of the episode whose id is `source`. */
export interface Repeat extends Bookmark {
  readonly source: string;
}

export interface FoundRepeat extends Repeat {
  readonly sourceName: string;
  /** The rows that it would bring. */
  readonly preview: readonly { readonly texts: Pair<string>; readonly isDropped: boolean }[];
}

/** The places in an episode that have been mended in these others. The first source wins. */
export async function findRepeats(library: Library, id: string, sourceIds: readonly string[]): Promise<FoundRepeat[]> {
  const episode = await readEpisode(library, id);
  const mends: Mend[] = [];
  const names = new Map<string, string>();
  for await (const source of readEpisodes(library, sourceIds)) {
    mends.push(...repeatsIn(episode, source));
    names.set(source.id, source.name);
  }
  return offersFor(episode.rows, mends).map(({ source, rows }) => ({
    ...bookmarkRows({ ...episode, rows }, [...rows.keys()]),
    source,
    sourceName: names.get(source)!,
    preview: rows.map((row) => ({
      texts: bySide((side) => cellText(episode.tracks, row.cells[side])),
      isDropped: isDropped(row),
    })),
  }));
}

/** Mends each place of an episode as its source now is. Rows that someone has worked on stay. */
export function mendRepeats(state: EditorState, sources: readonly Episode[], repeats: readonly Repeat[]): EditResult {
  const { episode } = state;
  const mends = sources.flatMap((source) =>
    repeatsIn(episode, source).filter(({ rows }) => {
      const mended = { ...episode, rows };
      return repeats.some((repeat) => repeat.source === source.id && findBookmarked(mended, repeat).length);
    }),
  );
  return takeOffers(state, offersFor(episode.rows, mends));
}

/** As `mendRepeats`, with the sources that the library holds. */
export async function takeRepeats(
  library: Library,
  state: EditorState,
  repeats: readonly Repeat[],
): Promise<EditResult> {
  const sources: Episode[] = [];
  for await (const source of readEpisodes(library, [...new Set(repeats.map(({ source }) => source))]))
    sources.push(source);
  return mendRepeats(state, sources, repeats);
}
