// New styles, a new file and re-aligning all give an episode new tracks, which no splice of rows can undo. So their
// patch holds the episode as it was, and going back is a merge with that copy: the work done since stays.
import { packEpisode } from '../formats/record/pack';
import { choiceKeysOf, choicesKey } from '../merge/choices';
import { counted, itemKeysOf } from '../merge/ledger';
import { mergeCopies, type Merged, type Reread } from '../merge/merge';
import { sameFiles } from '../merge/sources';
import { groupingOf, hashKey, workOf } from '../merge/work';
import type { Input, Patch } from '../model/change';
import type { Episode } from '../model/episode';
import { isHeld, signerOf, type Row, type Suggestion } from '../model/row';
import { thresholdOf, withThreshold } from '../model/threshold';

/** What the aligner says of a row, without the date that an edit and its undo leave on it. */
function describe(episode: Episode, row: Row): string {
  const { confidence, reason } = row.state as Partial<Suggestion>;
  return JSON.stringify([groupingOf(episode, row), confidence, reason, row.crosses]);
}

/** Equal for episodes with the same cues, clock, rows and work. */
export function fingerprintOf(episode: Episode): string {
  const { madeWith, tracks, clock, rows } = episode;
  const cues = tracks.flat();
  // A list of fields fixes their order, which storing an episode does not keep.
  const fields = [...new Set([...cues, ...clock].flatMap(Object.keys)), 'start', 'end'].sort();
  const items = [...itemKeysOf(episode)].sort();
  const grouped = rows.map((row) => describe(episode, row));
  return hashKey([madeWith, choicesKey(episode), JSON.stringify([cues, clock], fields), items, grouped]);
}

export const inputOf = (episode: Episode): Input => ({
  sources: episode.sources,
  choiceKeys: choiceKeysOf(episode),
  fingerprint: fingerprintOf(episode),
  at: Date.now(),
});

/** What the journal keeps when `after` takes the place of `before`. */
export const inputPatch = (before: Episode, after: Episode): Patch => ({
  splices: [],
  input: { before: { ...inputOf(before), record: packEpisode(before) }, after: inputOf(after) },
});

/** Work that a new file has no place for was not taken back, so it stays live in copies that have the old one. */
export function withChoicesCounted(before: Episode, after: Episode): Episode {
  const present = itemKeysOf(after);
  const gone = choiceKeysOf(before).filter((key) => !present.has(key));
  return { ...after, ledger: counted(before.ledger, gone, present) };
}

/** The rows of `former`, dated where they differ from `current`, so that they win a merge against any before `at`. */
function datedRows(former: Episode, current: Episode, at: number): Row[] {
  const standing = new Set(current.rows.map((row) => describe(current, row)));
  return withThreshold(former.rows, thresholdOf(current.rows)).map((row) =>
    isHeld(row) || standing.has(describe(former, row)) ? row : { ...row, state: { ...row.state, at } },
  );
}

/** A drop stays on those of its cues that a new file still has. These give way when the whole row comes back. */
function remnantsIn(current: Episode, former: Episode): string[] {
  const [now, then] = [workOf(current), workOf(former)];
  const missing = new Set([...then].filter(([key]) => !now.has(key)).map(([, item]) => signerOf(item)?.at));
  return [...now].flatMap(([key, item]) =>
    !then.has(key) && signerOf(item) && missing.has(signerOf(item)!.at) ? key : [],
  );
}

/** `former` again, with all that has happened to `current` since a change left it as `left`, unless that leaves nothing to do. */
export function goBack(current: Episode, left: Input, former: Episode, reread: Reread): Merged | undefined {
  const { id, series, name, retimedAt } = current;
  const at = Date.now();
  // In a merge the file that was put in last wins.
  const dated = sameFiles(left, former) ? former.sources : former.sources.map((source) => ({ ...source, at }));
  const sources = sameFiles(current, former) ? current.sources : dated;
  const fingerprint = fingerprintOf(current);
  if (fingerprint === left.fingerprint) {
    const rows = datedRows(former, current, Math.max(at, left.at + 1));
    return { episode: { ...former, id, series, name, retimedAt, sources, rows }, lost: [0, 0] };
  }

  const keys = choiceKeysOf(former);
  const ledger = counted(
    current.ledger,
    [...left.choiceKeys.filter((key) => !keys.includes(key)), ...remnantsIn(current, former)],
    keys.filter((key) => !left.choiceKeys.includes(key)),
  );
  const clock = retimedAt === former.retimedAt && sameFiles(current, former) ? former.clock : current.clock;
  const copy = { ...former, sources, rows: datedRows(former, current, left.at + 1) };
  const merged = mergeCopies({ ...current, ledger, clock }, copy, reread, copy);
  return fingerprintOf(merged.episode) === fingerprint ? undefined : merged;
}
