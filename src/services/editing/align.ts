import { realign, refitClock } from '../../align';
import type { Message } from '../../base/message';
import type { EditorState, EditResult } from '../../editing/edit';
import { regroup, type Regrouping } from '../../editing/regroup';
import { loadMeaning } from '../../meaning';
import { applyPatch, type Change } from '../../model/change';
import { Coverage } from '../../model/coverage';
import type { Episode } from '../../model/episode';
import { isHeld } from '../../model/row';
import { pinsInForce } from '../../model/timing';
import { lastLearned } from '../learning/kept';
import type { Library } from '../library';

/**
 * A settlement, with the cues that the chosen version says nothing of as the aligner would have them. The suggestions
 * that lay there gave way to the other version in the merge.
 */
export async function realignLeftovers(library: Library, episode: Episode, settlement: Change): Promise<Change> {
  await loadMeaning(episode.languages);
  const known = await lastLearned(library, episode.languages);
  const aligned = new Coverage(realign(applyPatch(episode, settlement), { known }).rows);
  const splices = settlement.splices.map((splice) => {
    const free = splice.after.filter((row) => !isHeld(row));
    const coverage = new Coverage(free);
    const fresh = new Set(free.flatMap((row) => aligned.overlapping(row)));
    // A cue that the aligner would join to a row outside the dispute is a true doubt.
    if ([...fresh].some((row) => coverage.freePart(row))) return splice;
    const after = splice.after.flatMap((row) =>
      isHeld(row) ? row : aligned.overlapping(row).filter((each) => fresh.delete(each)),
    );
    return { ...splice, after };
  });
  return { ...settlement, splices };
}

/** Aligns again around whatever is `given`: rows that were edited first, pins or shifts. */
export async function realignEpisode(
  library: Library,
  state: EditorState,
  label: Message,
  given: Partial<Regrouping>,
): Promise<EditResult> {
  await loadMeaning(state.episode.languages);
  const known = await lastLearned(library, state.episode.languages);
  const episode = { ...state.episode, ...given };
  const pins = pinsInForce(episode);
  const isRetimed = given.pins ?? given.shifts ?? pins.length < (episode.pins?.length ?? 0);
  const timing = isRetimed ? { pins, shifts: episode.shifts ?? [] } : {};
  const clock = isRetimed ? refitClock(episode) : undefined;
  return regroup(state, label, { ...timing, ...realign(episode, { clock, known }) });
}
