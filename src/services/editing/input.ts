// Changes to what an episode is read from: its styles, or one of its files. Each is a step in the undo history, which
// holds only the choices and names the files; doing or undoing it reads them again.
import { carryOver, type Unaligned } from '../../importing/carry-over';
import { readInput } from '../../importing/rebuild';
import { choiceKeysOf, choicesKey } from '../../merge/choices';
import { counted, itemKeysOf } from '../../merge/ledger';
import { resolveAround } from '../../merge/region';
import { onTracksOf, replayList } from '../../merge/replay';
import { sameFiles } from '../../merge/sources';
import { claimKey, isClaim, workIn } from '../../merge/work';
import { withCueIds, type Input, type Patch } from '../../model/change';
import { Coverage } from '../../model/coverage';
import type { Episode } from '../../model/episode';
import { withoutNotes } from '../../model/marks';
import { signerOf } from '../../model/row';
import type { Library } from '../library';
import { readFiles } from '../library/episodes';
import { keepInTrash } from '../library/trash';

export interface InputChanged {
  readonly episode: Episode;
  /** What was done, to be recorded. */
  readonly patch: Patch;
  /** Cues that stayed against the choices because they hold work. */
  readonly spared: number;
}

/** `next` as it is to be stored in the place of `stored`, with the work carried over. `undone` may bring back what a file had lost. */
export async function storeInput(
  library: Library,
  stored: Episode,
  next: Unaligned,
  undone?: Patch,
): Promise<InputChanged> {
  const isNewFile = !sameFiles(stored, next);
  const { episode: carried, lost, spared } = carryOver(stored, next);
  const episode = undone && isNewFile ? reinstate(carried, undone) : carried;
  // Work that a new file has no place for was not taken back, so it stays live in copies that have the old one.
  const present = itemKeysOf(episode);
  const ledger = counted(
    stored.ledger,
    choiceKeysOf(stored).filter((key) => !present.has(key)),
    present,
  );
  // The trash also keeps the former file, which an undo needs.
  if (isNewFile) await keepInTrash(library, stored);

  const { clock, pins, shifts } = stored;
  const former = { sources: stored.sources, timing: { clock, pins, shifts }, rows: lost.map(withoutNotes) };
  const input = {
    before: { choices: stored.choices, ...(isNewFile && former) },
    after: { choices: next.choices, ...(isNewFile && { sources: next.sources }) },
  };
  return { episode: { ...episode, ledger }, patch: withCueIds(stored, { splices: [], input }), spared };
}

/** The episode, back on its former file, with the work and the clock that had no place in the other. */
function reinstate(episode: Episode, { input, cues }: Patch): Episode {
  const { rows = [], timing = {} } = input!.after;
  const stale = { splices: [], others: { before: [], after: rows }, fields: { before: {}, after: timing }, cues };
  const { others, fields } = onTracksOf(episode, stale).patch;
  const restored = new Coverage(others!.after);
  // A drop had stayed on those of its cues that were left.
  const remains = [...episode.rows, ...(episode.others ?? [])].filter(
    (row) => isClaim(row) && restored.overlapping(row).some((whole) => signerOf(whole)?.at === signerOf(row)?.at),
  );
  const removed = new Set(remains.map((row) => claimKey(episode, row)));
  const added = workIn(episode, others!.after);
  for (const key of added.keys()) removed.delete(key);
  const { clock, pins, shifts } = fields!.after;
  const hadTiming = pins?.length || shifts?.length;
  const resolved = resolveAround(episode, others!.after, { added, removed });
  return hadTiming ? { ...resolved, clock: clock!, pins, shifts, retimedAt: Date.now() } : resolved;
}

/** Reads an episode's files again under other choices, or reads other files. */
export async function changeInput(
  library: Library,
  stored: Episode,
  { sources = stored.sources, choices }: Input,
  undone?: Patch,
): Promise<InputChanged> {
  const files = await readFiles(
    library,
    sources.map(({ hash }) => hash),
  );
  return storeInput(library, stored, readInput({ episode: stored, files }, { sources, choices }), undone);
}

/** Nothing if the episode has had another file since, or the one that it needs has been deleted for good. */
export async function replayInput(library: Library, stored: Episode, patch: Patch): Promise<InputChanged | undefined> {
  if (!patch.input) return undefined;
  const { before, after } = patch.input;
  if (before.sources && !sameFiles(stored, { sources: before.sources })) return undefined;
  const at = Date.now();
  const sources = after.sources?.map((source) => ({ ...source, at })) ?? stored.sources;
  for (const { hash } of sources) if (!(await library.files.has(hash))) return undefined;
  const styles = replayList(stored.choices?.styles, before.choices?.styles, after.choices?.styles);
  const choices = {
    // A choice that someone made since for the same style stays.
    styles: styles.filter(
      (one) => one === styles.find(({ style, found }) => style === one.style && found === one.found),
    ),
    kept: replayList(stored.choices?.kept, before.choices?.kept, after.choices?.kept),
  };
  if (choicesKey({ sources, choices }) === choicesKey(stored)) return undefined;
  return changeInput(library, stored, { sources, choices }, patch);
}
