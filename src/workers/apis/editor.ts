import { NO_ALTERNATIVES, type Alternatives } from '../../model/alternative';
import type { Meaning } from '../../meaning';
import type { ClockMap } from '../../model/clock';
import type { Pair } from '../../model/pair';
import type { Row } from '../../model/row';
import { realignEpisode, realignLeftovers } from '../../services/editing/align';
import { prepareAlternatives, type FindAlternatives } from '../../services/editing/alternatives';
import { examineRows, libraryMeaning, type Examination } from '../../services/editing/meaning';
import { findRepeats, takeRepeats } from '../../services/editing/repeats';
import { setThreshold } from '../../services/library/threshold';
import { library } from '../../storage/library';
import { onLibrary } from '../on-library';

/** By episode id. */
const finders = new Map<string, Promise<FindAlternatives>>();
const meanings = new Map<string, Promise<Meaning | undefined>>();

function meaningFor(languages: Pair<string>): Promise<Meaning | undefined> {
  const key = languages.join();
  if (!meanings.has(key)) meanings.set(key, libraryMeaning(library, languages));
  return meanings.get(key)!;
}

export const api = {
  ...onLibrary({ realignEpisode, realignLeftovers, findRepeats, takeRepeats, setThreshold }),
  /** Of the episodes that were prepared before, it keeps only those in `kept`. */
  async prepareAlternatives(id: string, clock: ClockMap, kept: readonly string[]): Promise<void> {
    for (const other of finders.keys()) if (!kept.includes(other)) finders.delete(other);
    finders.set(id, prepareAlternatives(library, id, clock));
    await finders.get(id);
  },
  findAlternatives: async (id: string, rows: readonly Row[], index: number): Promise<Alternatives> =>
    (await finders.get(id))?.(rows, index) ?? NO_ALTERNATIVES,
  examineRows: async (
    languages: Pair<string>,
    pairs: readonly Pair<string>[],
    table: readonly (Pair<string> | undefined)[],
  ): Promise<Examination> => examineRows(await meaningFor(languages), pairs, table),
};
