import type { Alternatives } from '../align/alternatives';
import type { ClockMap } from '../model/clock';
import type { Row } from '../model/row';
import { findRepeats, prepareAlternatives, realignEpisode, type FindAlternatives } from '../services/editing/align';
import { setThreshold } from '../services/library/threshold';
import { library } from '../storage/library';
import { expose, onLibrary } from './expose';

let find: FindAlternatives;

const api = {
  ...onLibrary({ realignEpisode, findRepeats, setThreshold }),
  async prepareAlternatives(id: string, clock: ClockMap): Promise<void> {
    find = await prepareAlternatives(library, id, clock);
  },
  findAlternatives: (rows: readonly Row[], index: number): Alternatives => find(rows, index),
};

export type EditorWorker = typeof api;

expose(api);
