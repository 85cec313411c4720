// files → Heap (opened and surveyed) → Plan (paired) → one Bundle at a time (aligned)
export { buildEpisode, idOf } from './build';
export { ImportBatch, type Survey, type Surveyed } from './batch';
export { planImport, type Leftover, type Plan, type PlanOptions, type Proposal } from './plan';
