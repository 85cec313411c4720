import type { Episode } from '../../model/episode';

/** Stands where a release names its group. */
export const SAMPLE_TAG = '[Sample]';

export const isSample = ({ sources }: Pick<Episode, 'sources'>): boolean =>
  sources[0]?.name.startsWith(SAMPLE_TAG) ?? false;
