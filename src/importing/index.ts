// files → ImportBatch (opened and read) → Plan (paired) → one Episode at a time (aligned)
export { ImportBatch } from './batch';
export { buildEpisode } from './build';
export type { ImportFile } from './file';
export type { Leftover } from './pairing/leftovers';
export { planImport, type ImportPlan, type PlanOptions, type ProposedEpisode } from './plan';
