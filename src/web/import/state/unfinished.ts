import { clearUnfinished, hasUnfinished } from '../../../services/importing/unfinished';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';

/** Whether the library holds an import that has not finished. */
export const useUnfinished = (): boolean => useLibrary(hasUnfinished) ?? false;

export const discardUnfinished = (): Promise<void> => clearUnfinished(library);
