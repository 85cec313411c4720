import { keysOf } from '../../corpus/keys';
import type { Pair } from '../../model/pair';

/** The same for pairs that differ only in width, spacing, punctuation and the order of their sides. */
export const wordingOf = ({ texts }: { texts: Pair<string> }): string => keysOf(texts).toSorted().join();
