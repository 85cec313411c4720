// Other people's scores in the library. They are a setting, so backups carry them.
import { Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { languagePairOf } from '../../corpus/batch';
import { ScoreMatcher, type GivenCounts } from '../../corpus/build/scoring';
import { keysOf, pairKeyFor } from '../../corpus/keys';
import { DEFAULTS } from '../../corpus/settings';
import { idOf } from '../../corpus/trace';
import { packScores, readScores, unpackScores, type GivenScores } from '../../formats/scores';
import { messages } from '../../formats/scores/messages';
import type { InputFile } from '../../model/input';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { batchesOf, idsIn } from './batches';
import { readChoices } from './choices';
import { readStoredScores, writeStoredScores } from './settings';

export interface ImportedScores extends GivenCounts {
  /** Of the ids in the file. */
  readonly count: number;
  readonly notes: readonly Message[];
}

/** `pair` names a language pair, such as `ja-zh`. */
export async function readGivenScores(library: Library, pair: string): Promise<GivenScores | undefined> {
  const stored = await readStoredScores(library, pair);
  if (!stored) return undefined;
  const { name, sha256, scale } = stored.counts;
  return { name, sha256, scale, byId: unpackScores(stored.packed) };
}

/** Stores a file's scores in place of any earlier ones, unless none of them is for a pair of the library. */
export async function importScores(
  library: Library,
  languages: Pair<string>,
  file: InputFile,
  onProgress?: OnProgress,
): Promise<ImportedScores> {
  const pair = languagePairOf(languages);
  const { given, notes } = await readScores(file);
  const settings = { ...DEFAULTS, ...(await readChoices(library, pair)) };
  const matcher = new ScoreMatcher(given);
  const pairKey = pairKeyFor(languages);
  for await (const batch of batchesOf(library, await idsIn(library, languages), languages, settings, onProgress))
    for (const one of batch.pairs) matcher.scoreOf(idOf(batch, one), pairKey(keysOf(one.texts)));
  const { counts } = matcher;
  if (!counts.used) throw new Problem(messages.noneKnown);
  await writeStoredScores(library, pair, { counts, packed: packScores(given.byId) });
  return { ...counts, count: given.byId.size, notes: [messages.matched(counts), ...notes] };
}
