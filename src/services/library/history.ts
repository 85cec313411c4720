import type { Library } from '.';
import { packHistory, unpackHistory } from '../../formats/record/history';
import type { Episode } from '../../model/episode';
import type { History } from '../../model/history';

export const readHistory = async (library: Library, episode: Episode): Promise<History> =>
  unpackHistory(await library.histories.get(episode.id), episode);

export const writeHistory = (library: Library, id: string, history: History): Promise<unknown> =>
  library.histories.put(id, packHistory(history));
