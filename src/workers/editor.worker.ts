import { otherReadings, realign, type Readings } from '../align';
import type { EditorState, Outcome } from '../editing/edit';
import { regroup, type Regrouping } from '../editing/regroup';
import { repeatsIn, type Repeat } from '../editing/repeats';
import type { ClockMap } from '../model/clock';
import type { Episode } from '../model/episode';
import type { Phrase } from '../model/phrase';
import { isDoubtful, isTouched, type Row } from '../model/row';
import { readEpisode, readEpisodes } from '../storage/episodes';
import { knownTranslations } from '../storage/translations';
import { expose } from './expose';

let studied: Episode;

const api = {
  /** Asks once about the whole episode, so that the aligner has it ready for questions about a few rows. */
  async study(id: string, clock: ClockMap): Promise<void> {
    studied = { ...(await readEpisode(id)), clock };
    otherReadings(
      studied,
      Math.max(
        0,
        studied.rows.findIndex((row) => isDoubtful(row) && !isTouched(row)),
      ),
    );
  },

  readings: (rows: readonly Row[], index: number): Readings => otherReadings({ ...studied, rows }, index),

  async realignment(
    state: EditorState,
    label: Phrase,
    { rows = state.episode.rows, ...timing }: Partial<Regrouping>,
  ): Promise<Outcome> {
    const known = await knownTranslations(state.episode.languages);
    return regroup(state, label, { ...timing, ...realign({ ...state.episode, rows }, { ...timing, known }) });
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
