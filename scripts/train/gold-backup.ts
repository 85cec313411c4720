// A backup as gold: the rows that people confirmed or mended. What the machine only suggested teaches it nothing.
import { readFileSync } from 'node:fs';
import { readBackup } from '../../src/formats/backup';
import type { Episode } from '../../src/model/episode';
import { cuePiecesOf, isChecked } from '../../src/model/row';
import type { Labelled } from './gold';
import { labelGroups } from './gold-groups';

/** A dropped row may be a wrong pair or a right one that nobody wants, so only checked rows count. */
function labelDecisions(episode: Episode): Labelled {
  const { name, series, sources, rows } = episode;
  const about = { name, series, kind: 'backup', bilingual: sources.length === 1 };
  return labelGroups(about, episode, rows.filter(isChecked).map(cuePiecesOf));
}

/** The episodes, timed or not, in which people have decided on any pair. */
export async function readBackupGold(path: string): Promise<Labelled[]> {
  const episodes: Labelled[] = [];
  for await (const item of readBackup(new Blob([readFileSync(path)]))) {
    if (item.is === 'episode') episodes.push(labelDecisions(item.episode));
  }
  return episodes.filter(({ sizes }) => sizes.length);
}
