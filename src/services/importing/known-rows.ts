// People go on working in a spreadsheet, and import it again. Rows are told by their text, so that those which the
// library has keep their work and do not come twice, wherever rows were added and whatever the file is now called.
import { groupsOf } from '../../base/collections';
import { languagePairOf, originalRows } from '../../corpus/batch';
import { mixed, textKey } from '../../corpus/keys';
import type { Sheet } from '../../importing/tables/sheets';
import type { Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { readEpisodes } from '../library/episodes';
import { listEpisodes } from '../library/listings';

/** How many times each row stands. */
type RowCounts = Map<number, number>;

const rowKey = ([a, b]: Pair<string>, languages: Pair<string>): number =>
  languages[0] < languages[1] ? mixed(textKey(a), textKey(b)) : mixed(textKey(b), textKey(a));

function count(counts: RowCounts, key: number): number {
  const times = (counts.get(key) ?? 0) + 1;
  counts.set(key, times);
  return times;
}

function addRows(counts: RowCounts, part: Episode): void {
  for (const row of originalRows(part)) count(counts, rowKey(row, part.languages));
}

/** The rows of the library's tables in two languages. */
async function readCounts(library: Library, languages: Pair<string>): Promise<RowCounts> {
  // Only a table's parts have no stored source file.
  const files = new Set(await library.files.keys());
  const tables = (await listEpisodes(library)).filter(
    (listing) => languagePairOf(listing.languages) === languagePairOf(languages) && !files.has(listing.hashes[0]),
  );
  const counts: RowCounts = new Map();
  for await (const episode of readEpisodes(
    library,
    tables.map(({ id }) => id),
  )) {
    if (!episode.tracks.some((track) => track[0]?.time)) addRows(counts, episode);
  }
  return counts;
}

/** Tells one file's new rows. A row that it repeats more often than the library does is new the other times. */
export class NewRows {
  /** How many rows the library had already. */
  skipped = 0;
  private readonly met: RowCounts = new Map();

  constructor(private readonly known: RowCounts) {}

  isNew(row: Pair<string>, languages: Pair<string>): boolean {
    if (!this.known.size) return true;
    const key = rowKey(row, languages);
    const isNew = !this.known.has(key) || count(this.met, key) > this.known.get(key)!;
    if (!isNew) this.skipped++;
    return isNew;
  }
}

/** The rows that the library has from tables. It is read once for each pair of languages. */
export class KnownRows {
  private readonly byLanguages = new Map<string, RowCounts>();
  private readonly added = new Map<string, RowCounts>();

  constructor(private readonly library: Library) {}

  /** For the next file. The parts added since the last one count, since this may be a later version of it. */
  async filter(languages: Pair<string>): Promise<NewRows> {
    const pair = languagePairOf(languages);
    const known = this.byLanguages.get(pair) ?? (await readCounts(this.library, languages));
    this.byLanguages.set(pair, known);
    for (const [key, times] of this.added.get(pair) ?? []) known.set(key, (known.get(key) ?? 0) + times);
    this.added.set(pair, new Map());
    return new NewRows(known);
  }

  add(part: Episode): void {
    addRows(this.added.get(languagePairOf(part.languages))!, part);
  }
}

/** The sheets that share a filter. */
export const groupByFile = (sheets: readonly Sheet[]): Sheet[][] =>
  groupsOf(sheets, ({ files, layout }) => `${files[0].path} ${languagePairOf(layout.languages)}`);
