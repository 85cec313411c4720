import { createHash } from 'node:crypto';
import type { Batch } from '../corpus/batch';
import type { InputFile } from '../model/input';
import { openPairs, type SourceOptions } from '../services/corpus/sources';
import type { Library } from '../services/library';
import { log } from './terminal';

export const readPairs = (
  library: Library,
  inputs: readonly InputFile[],
  options: Pick<SourceOptions, 'doubtful' | 'unit' | 'languages'>,
): Promise<AsyncGenerator<Batch>> =>
  openPairs(library, inputs, { ...options, log, sha256: () => createHash('sha256') });
