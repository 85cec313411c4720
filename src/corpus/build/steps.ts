import { CHECKS } from '../settings';

/** The steps that judge a pair by itself. */
export const FILTERS = [...CHECKS, 'score'] as const;
export type FilterName = (typeof FILTERS)[number];

export type BuildStep =
  'songs' | 'rules' | FilterName | 'duplicates' | 'overlap' | 'heldEpisodes' | 'heldSeries' | 'nearDuplicates';
