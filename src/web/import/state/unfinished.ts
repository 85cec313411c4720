import { clearQueue, hasQueue } from '../../../services/importing/unfinished';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';

/** Whether the library holds an import that has not finished. */
export const useUnfinished = (): boolean => useLibrary(hasQueue) ?? false;

export const discardUnfinished = (): Promise<void> => clearQueue(library);
