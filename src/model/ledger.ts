import type { Patch } from './change';
import type { Episode } from './episode';

export const recorded = (ledger: Episode['ledger'], _patch: Patch): Episode['ledger'] => ledger;
