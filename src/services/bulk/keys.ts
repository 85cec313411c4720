/** In the cache, the inverses of the last action on many pairs. */
export const LAST_ACTION = 'undo/bulk';
