// `--scores`: someone else's scores for a build.
import { openAsBlob } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { causeOf, Problem } from '../base/errors';
import { languagePairOf } from '../corpus/batch';
import type { Build } from '../corpus/build';
import type { RecordedBuild } from '../corpus/build/read-manifest';
import { readScores, type GivenScores } from '../formats/scores';
import { messages } from '../formats/scores/messages';
import { isUnit, toUnit } from '../formats/scores/scale';
import { readGivenScores } from '../services/corpus/scores';
import type { Library } from '../services/library';
import { log } from './terminal';

/** A failure names the file. */
export async function openScores(path: string): Promise<GivenScores> {
  // A pipe has no size, and can be read only once.
  const blob = (await stat(path)).isFile() ? await openAsBlob(path) : new Blob([await readFile(path)]);
  try {
    const { given, notes } = await readScores({ path, blob });
    for (const note of notes) log.note(path, note);
    return given;
  } catch (error) {
    const cause = causeOf(error);
    throw new Problem({ ...cause, en: `${path}: ${cause.en}` });
  }
}

/** A threshold outside 0 to 1 is on the scale of the file. */
export function thresholdOn(given: GivenScores | undefined, minScore: number): number {
  if (minScore >= 0 && minScore <= 1) return minScore;
  if (!given || isUnit(given.scale) || minScore > given.scale[1]) throw new Problem(messages.offScale(minScore));
  return toUnit(minScore, given.scale);
}

/** The file's scores, or else a backup's. A manifest's build is made again only with those that it had. */
export const scoresFor =
  (library: Library, given?: GivenScores, recorded?: RecordedBuild): Build['given'] =>
  async (languages) => {
    if (given || (recorded && !recorded.given)) return given;
    const stored = await readGivenScores(library, languagePairOf(languages));
    if (recorded?.given && recorded.given.sha256 !== stored?.sha256)
      throw new Problem(messages.needed(recorded.given.name));
    return stored;
  };
