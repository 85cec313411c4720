import { findAlternatives, realign, type Alternatives } from '../align';
import type { Message } from '../base/message';
import type { EditorState, EditResult } from '../editing/edit';
import { regroup, type Regrouping } from '../editing/regroup';
import { repeatsIn, type Repeat } from '../editing/repeats';
import type { ClockMap } from '../model/clock';
import type { Episode } from '../model/episode';
import { isDoubtful, isTouched, type Row } from '../model/row';
import { knownTranslations } from '../services/dictionary/translations';
import { readEpisode, readEpisodes } from '../storage/episodes';
import { expose } from './expose';

let studied: Episode;

const api = {
  /** Asks once about the whole episode, so that the aligner has it ready for questions about a few rows. */
  async study(id: string, clock: ClockMap): Promise<void> {
    studied = { ...(await readEpisode(id)), clock };
    findAlternatives(
      studied,
      Math.max(
        0,
        studied.rows.findIndex((row) => isDoubtful(row) && !isTouched(row)),
      ),
    );
  },

  alternatives: (rows: readonly Row[], index: number): Alternatives => findAlternatives({ ...studied, rows }, index),

  async realignment(
    state: EditorState,
    label: Message,
    { rows = state.episode.rows, ...timing }: Partial<Regrouping>,
  ): Promise<EditResult> {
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
