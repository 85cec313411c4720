import { oneLine } from '../../../model/text';
import type { Listing } from '../../../services/library';
import { recordHandOut } from '../../../services/team/hand-outs';
import { library } from '../../../storage/library';
import { downloadFile } from '../../kit/download';
import type { JobControl } from '../../kit/jobs';
import { save } from '../../kit/saving';
import { packBackup } from './make';

/** Each name once, whatever its case. */
export function parseRecipients(typed: string): string[] {
  const names = typed
    .split(/[,，、;；]/)
    .map(oneLine)
    .filter(Boolean);
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}

function nameEpisodes(episodes: readonly Listing[]): string {
  const [{ series, name }] = episodes;
  if (episodes.length === 1) return `${series} ${name}`;
  return episodes.every((episode) => episode.series === series) ? series : 'Awase';
}

/** Downloads some episodes. With a recipient, they are out until their work comes back. */
export async function handOut(
  episodes: readonly Listing[],
  to: string | undefined,
  control: JobControl,
): Promise<true> {
  const ids = episodes.map(({ id }) => id);
  downloadFile(await packBackup([nameEpisodes(episodes), to].filter(Boolean).join(' - '), ids, control, to));
  if (to) save(() => recordHandOut(library, ids, to));
  return true;
}
