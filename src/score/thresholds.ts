/** A build keeps pairs with at least this score. */
export const MIN_SCORE = 0.7;
/** Pairs with at least this score are fit for a test set. */
export const HIGH_SCORE = 0.9;
