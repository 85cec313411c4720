import type { OnProgress } from '../../base/progress';
import { labels } from '../../editing/messages';
import { carryOver, type Unaligned } from '../../importing/carry-over';
import type { ImportFile } from '../../importing/file';
import { readInput } from '../../importing/rebuild';
import { replacementIn, replaceSide } from '../../importing/replace';
import { loadMeaning } from '../../meaning';
import { keptIn } from '../../merge/choices';
import type { Source } from '../../model/cue';
import type { SourceFile } from '../../model/episode';
import { newEntry } from '../../model/history';
import type { InputFile } from '../../model/input';
import type { Side } from '../../model/pair';
import { isTouched } from '../../model/row';
import { storeEdits } from '../journal/write';
import { learnedForEpisode, teacherFor } from '../learning/teacher';
import type { Library } from '../library';
import { mergeTwinInto } from '../library/copies';
import { readBundle, readEpisode, readFiles, writeFiles } from '../library/episodes';
import { storeInput } from './input';

export interface ReplacementTrial {
  readonly file: ImportFile;
  /** The rows that hold a verdict, a correction or a note, and how many of them keep it. */
  readonly worked: number;
  readonly kept: number;
}

/** What replacing one side's file would give. Nothing is stored. */
export async function tryReplacement(
  library: Library,
  id: string,
  side: Side,
  inputs: InputFile[],
  onProgress: OnProgress,
): Promise<ReplacementTrial> {
  const bundle = await readBundle(library, id);
  await loadMeaning(bundle.episode.languages);
  const file = await replacementIn(inputs, bundle.episode, side, onProgress);
  const { next } = await replaceSide(bundle, side, file);
  const lost = new Set(carryOver(bundle.episode, next).lost);
  const worked = bundle.episode.rows.filter(isTouched);
  return { file, worked: worked.length, kept: worked.filter((row) => !lost.has(row)).length };
}

export async function replaceFile(library: Library, id: string, side: Side, file: ImportFile): Promise<void> {
  const replaced = await replaceSide(await readBundle(library, id), side, file);
  await replaceSources(library, id, { episode: replaced.next, files: [replaced.file] });
}

/**
 * Puts an episode that was read from other files in a stored one's place, as one step that can be undone. The stored
 * one keeps its id, its names and its work, and a copy of it goes to the trash.
 */
export async function replaceSources(
  library: Library,
  id: string,
  { episode: next, files }: { episode: Unaligned; files: readonly SourceFile[] },
): Promise<void> {
  await loadMeaning(next.languages);
  const known = await learnedForEpisode(teacherFor(library), next);
  await storeEdits(library, async (writer) => {
    await writeFiles(library, files);
    const stored = await readEpisode(library, id);
    const at = Date.now();
    const isKnown = ({ hash }: Source): boolean => stored.sources.some((source) => source.hash === hash);
    const sources = next.sources.map((source) => (isKnown(source) ? source : { ...source, at }));
    const choices = stored.choices && { ...stored.choices, kept: keptIn(stored, sources) };
    const read = choices
      ? readInput(
          {
            episode: stored,
            files: await readFiles(
              library,
              sources.map(({ hash }) => hash),
            ),
          },
          { sources, choices },
        )
      : { ...next, sources };
    await storeInput(writer, stored, carryOver(stored, read, known).episode, newEntry(labels.replaceFile));
    await mergeTwinInto(library, id);
  });
}
