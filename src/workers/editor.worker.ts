import { realign } from '../align';
import type { EditorState, Outcome } from '../editing/edit';
import { regroup, type Regrouping } from '../editing/regroup';
import { repeatsIn, type Repeat } from '../editing/repeats';
import type { Phrase } from '../model/phrase';
import { readEpisode, readEpisodes } from '../storage/episodes';
import { expose } from './expose';

const api = {
  realignment(
    state: EditorState,
    label: Phrase,
    { rows = state.episode.rows, ...timing }: Partial<Regrouping>,
  ): Outcome {
    return regroup(state, label, { ...timing, ...realign({ ...state.episode, rows }, timing) });
  },

  async repeats(id: string, sourceIds: readonly string[]): Promise<Repeat[]> {
    const episode = await readEpisode(id);
    const repeats: Repeat[] = [];
    for await (const source of readEpisodes(sourceIds)) repeats.push(...repeatsIn(episode, source));
    return repeats;
  },
};

export type EditorWorker = typeof api;

expose(api);
