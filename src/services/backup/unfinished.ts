// A restore takes many transactions, so the library notes each that has begun until the same file is restored whole.
import type { Library } from '../library';
import { readLocal, writeLocal } from '../library/local';

const UNFINISHED = 'backup/unfinished';

export interface UnfinishedRestore {
  readonly name: string;
  /** It tells the file again, even under another name. */
  readonly size: number;
}

export const listUnfinishedRestores = async (library: Library): Promise<UnfinishedRestore[]> =>
  (await readLocal<UnfinishedRestore[]>(library, UNFINISHED)) ?? [];

export const noteRestore = (library: Library, { name, size }: UnfinishedRestore, is: 'begun' | 'over'): Promise<void> =>
  library.transaction(async () => {
    const left = (await listUnfinishedRestores(library)).filter((other) => other.size !== size);
    if (is === 'begun') left.push({ name, size });
    await writeLocal(library, UNFINISHED, left.length ? left : undefined);
  });
