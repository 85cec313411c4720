// files → Heap (opened and surveyed) → Plan (paired) → one Bundle at a time (aligned)
export { bundleOf, idOf } from './build';
export { Heap, type Survey, type Surveyed } from './heap';
export { planOf, type Leftover, type Plan, type PlanOptions, type Proposal } from './plan';
