import { createHash } from 'node:crypto';
import type { Batch } from '../corpus/batch';
import type { InputFile } from '../model/input';
import { openPairs, type SourceOptions } from '../services/corpus/sources';
import type { Library } from '../services/library';
import { commandLog } from './account';
import { commandTeacher } from './learning';
import { commandThreads } from './threads';

export const readPairs = (
  library: Library,
  inputs: readonly InputFile[],
  {
    jobs,
    verbose,
    teacher = commandTeacher(library),
    ...options
  }: Pick<SourceOptions, 'doubtful' | 'unit' | 'languages' | 'minConfidence' | 'ids' | 'teacher'> & {
    readonly jobs?: number;
    readonly verbose?: boolean;
  },
): Promise<AsyncGenerator<Batch>> =>
  openPairs(library, inputs, {
    ...options,
    teacher,
    threads: commandThreads(jobs),
    log: commandLog(verbose),
    sha256: () => createHash('sha256'),
  });
