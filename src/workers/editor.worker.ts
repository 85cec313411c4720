import type { Alternatives } from '../align/alternatives';
import type { Meaning } from '../meaning';
import type { ClockMap } from '../model/clock';
import type { Pair } from '../model/pair';
import type { Row } from '../model/row';
import { findRepeats, prepareAlternatives, realignEpisode, type FindAlternatives } from '../services/editing/align';
import { examineRows, libraryMeaning, type Examination } from '../services/editing/meaning';
import { setThreshold } from '../services/library/threshold';
import { library } from '../storage/library';
import { expose, onLibrary } from './expose';

let find: FindAlternatives;
/** A worker serves one episode, and so one pair of languages. */
let meaning: Promise<Meaning | undefined> | undefined;

const api = {
  ...onLibrary({ realignEpisode, findRepeats, setThreshold }),
  async prepareAlternatives(id: string, clock: ClockMap): Promise<void> {
    find = await prepareAlternatives(library, id, clock);
  },
  findAlternatives: (rows: readonly Row[], index: number): Alternatives => find(rows, index),
  examineRows: async (
    languages: Pair<string>,
    pairs: readonly Pair<string>[],
    table: readonly (Pair<string> | undefined)[],
  ): Promise<Examination> => examineRows(await (meaning ??= libraryMeaning(library, languages)), pairs, table),
};

export type EditorWorker = typeof api;

expose(api);
