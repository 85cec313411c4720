import { createHash } from 'node:crypto';
import { causeOf } from '../base/errors';
import { batchOf, languagePairOf, oriented, type Batch } from '../corpus/batch';
import { messages } from '../corpus/messages';
import { pairsOfPart, partsOf } from '../importing/tables/parts';
import { baseName, sheetsIn, type Sheet } from '../importing/tables/sheets';
import type { Source } from '../model/cue';
import type { InputFile } from '../model/input';
import type { Pair } from '../model/pair';
import { inputsAt } from './inputs';
import { note, progress, refuse } from './terminal';

export interface PairOptions {
  readonly doubtful?: boolean;
  /** By default, those of the first pairs read. */
  readonly languages?: Pair<string>;
}

async function sourceOf({ path, blob }: InputFile): Promise<Source> {
  const hash = createHash('sha256');
  for await (const bytes of blob.stream()) hash.update(bytes);
  return { name: baseName(path), hash: hash.digest('hex') };
}

async function* batchesOfSheet(sheet: Sheet): AsyncGenerator<Batch> {
  const { series, name, files, layout } = sheet;
  try {
    const sources = await Promise.all(files.map(sourceOf));
    for await (const part of partsOf(sheet))
      yield { series, name, sources, languages: layout.languages, ...pairsOfPart(part) };
  } catch (error) {
    refuse(files[0].path, causeOf(error));
  }
}

async function* batchesIn(inputs: readonly InputFile[], { doubtful, languages }: PairOptions): AsyncGenerator<Batch> {
  const [onProgress, total] = [progress('Reading'), inputs.reduce((sum, { blob }) => sum + blob.size, 0)];
  let read = 0;
  const advance = (bytes: number) => onProgress(Math.min((read += bytes), total), total);
  const { sheets, others, refused, skipped } = await sheetsIn(inputs, { languages, advance });
  for (const { path, cause } of refused) refuse(path, cause);
  for (const { path, cause } of skipped) note(`${path}: ${cause.en}`);
  if (others.length) {
    const { episodesIn } = await import('./episodes');
    for await (const episode of episodesIn(others, { languages })) yield batchOf(episode, { doubtful });
  }
  for (const sheet of sheets) yield* batchesOfSheet(sheet);
}

/** The pairs in tables, line-aligned files, subtitles, archives and backups, all in one language pair and order. */
export async function* pairsIn(inputs: readonly InputFile[], options: PairOptions = {}): AsyncGenerator<Batch> {
  let { languages } = options;
  const passedOver = new Set<string>();
  for await (const batch of batchesIn(inputs, options)) {
    languages ??= batch.languages;
    const pair = languagePairOf(batch.languages);
    if (pair === languagePairOf(languages)) yield oriented(batch, languages);
    else if (!passedOver.has(`${pair} ${batch.series}`)) {
      passedOver.add(`${pair} ${batch.series}`);
      const cause = messages.otherLanguages(batch.languages, languages);
      if (options.languages) note(`${batch.series}: ${cause.en}`);
      else refuse(batch.series, { ...cause, en: `${cause.en} Choose one with --languages.` });
    }
  }
}

export async function* pairsAt(paths: readonly string[], options?: PairOptions): AsyncGenerator<Batch> {
  yield* pairsIn(await inputsAt(paths), options);
}
