import { create } from 'zustand';
import type { InputFile } from '../../../model/input';

/** Tables waiting for the Corpus screen to show their preview. */
export const useOfferedTables = create<{ files?: readonly InputFile[] }>(() => ({}));

/** Returns the address to go to. */
export function offerTables(files: readonly InputFile[]): string {
  useOfferedTables.setState({ files });
  return '/corpus';
}
