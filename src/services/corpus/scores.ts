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
import { readSetting, writeSetting } from '../library/settings';
import { batchesOf, idsIn } from './batches';
import { readChoices } from './choices';

const SCORES = 'corpus/scores/';

type Stored = Omit<GivenScores, 'byId'> & { readonly packed: string };

export interface ImportedScores extends GivenCounts {
  /** Of the ids in the file. */
  readonly count: number;
  readonly notes: readonly Message[];
}

/** `pair` names a language pair, such as `ja-zh`. */
export async function readGivenScores(library: Library, pair: string): Promise<GivenScores | undefined> {
  const stored = await readSetting<Stored | null>(library, SCORES + pair);
  if (!stored) return undefined;
  const { packed, ...about } = stored;
  return { ...about, byId: unpackScores(packed) };
}

/** Null outlasts an older backup's scores in a merge. */
export const clearGivenScores = (library: Library, pair: string): Promise<void> =>
  writeSetting(library, SCORES + pair, null);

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
  const { byId, ...about } = given;
  await writeSetting(library, SCORES + pair, { ...about, packed: packScores(byId) } satisfies Stored);
  return { ...counts, count: byId.size, notes: [messages.matched(counts), ...notes] };
}
