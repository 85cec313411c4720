import { create } from 'zustand';
import type { InputFile } from '../../../model/input';

/** Tables waiting for the Corpus screen to show their preview. */
export const useOfferedTables = create<{ files?: readonly InputFile[] }>(() => ({}));

export const offerTables = (files: readonly InputFile[]): void => useOfferedTables.setState({ files });
