// Records of earlier versions are brought up to date as they are read, and written back with the next edit.
import type { Episode } from '../../model/episode';
import { separateVerdictsFromMarks } from './episode-v1';
import { separateEquivalents } from './episode-v2';

/** The nth brings an episode from version n + 1 to the next. */
const MIGRATIONS = [separateVerdictsFromMarks, separateEquivalents];

export const migrateEpisode = (episode: Episode, version: number): Episode =>
  MIGRATIONS.slice(version - 1).reduce((migrated, migrate) => migrate(migrated), episode);
