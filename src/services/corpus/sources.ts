// Any files that hold pairs, as one stream: tables, line-aligned files, subtitles, archives and backups.
import { causeOf } from '../../base/errors';
import type { Threads } from '../../base/pool';
import { batchOf, languagePairOf, oriented, type Batch } from '../../corpus/batch';
import { hashBlob, type Destination } from '../../corpus/build/output';
import { messages } from '../../corpus/messages';
import type { PairOptions } from '../../corpus/pairs';
import { unreadableLines } from '../../importing/messages';
import { messages as tableMessages } from '../../importing/tables/messages';
import { addressPart, damagedRowsOf, episodeOfPart, partsOf } from '../../importing/tables/parts';
import { baseName, sheetsIn, type Sheet } from '../../importing/tables/sheets';
import type { Teacher } from '../../learning';
import type { Source } from '../../model/cue';
import type { InputFile } from '../../model/input';
import type { Pair } from '../../model/pair';
import { groupByFile, KnownRows, NewRows } from '../importing/known-rows';
import type { Log } from '../importing/sources';
import type { Library } from '../library';
import { pairsOfPart } from './batches';

export interface SourceOptions extends PairOptions {
  /** By default, those of the first pairs read. */
  readonly languages?: Pair<string>;
  readonly threads?: Threads;
  readonly teacher?: Teacher;
  /** The confidence below which a row is doubtful, in place of each episode's own threshold. */
  readonly minConfidence?: number;
  /** As in a build's settings. */
  readonly ids?: boolean;
  readonly log: Log;
  readonly sha256: Destination['sha256'];
}

const describeFile = async ({ path, blob, origin }: InputFile, { sha256 }: SourceOptions): Promise<Source> => ({
  name: baseName(path),
  hash: await hashBlob(blob, sha256()),
  origin,
});

async function* readSheet(sheet: Sheet, filter: NewRows, options: SourceOptions): AsyncGenerator<Batch> {
  const { series, name, files, layout } = sheet;
  try {
    const sources = await Promise.all(files.map((file) => describeFile(file, options)));
    // To its end first: a table that is refused must give none of its rows.
    if (!(await sheet.table.isSound?.()))
      for (const rows = sheet.table.rows()[Symbol.asyncIterator](); !(await rows.next()).done;);
    const legacy = files.flatMap(({ path, encoding = 'utf-8' }) =>
      encoding === 'utf-8' ? [] : [[baseName(path), encoding]],
    );
    const file = { sources, encodings: legacy.length ? Object.fromEntries(legacy) : undefined };
    const damaged = [];
    for await (const part of partsOf(sheet, (row) => filter.isNew(row, layout.languages))) {
      damaged.push(...damagedRowsOf(part));
      if (part.title) yield { ...batchOf(await episodeOfPart(sheet, part), { unit: 'row' }), ...file };
      else {
        const address = await addressPart(sheet, part);
        yield {
          series,
          name,
          ...file,
          languages: layout.languages,
          part: address,
          cells: part.raw,
          ...pairsOfPart(part),
        };
      }
    }
    if (damaged.length) options.log.note(files.map(({ path }) => path).join(', '), unreadableLines(damaged));
  } catch (error) {
    options.log.refuse(files[0].path, causeOf(error));
  }
}

/** Without hidden sheets, and without the rows that a backup has given, with whatever was done to them there. */
async function* readSheets(library: Library, sheets: readonly Sheet[], options: SourceOptions): AsyncGenerator<Batch> {
  const known = new KnownRows(library);
  for (const sheet of sheets.filter(({ table }) => table.hidden))
    options.log.note(`${sheet.files[0].path}/${sheet.name}`, tableMessages.hidden);
  for (const ofFile of groupByFile(sheets.filter(({ table }) => !table.hidden))) {
    const filter = await known.filter(ofFile[0].layout.languages);
    for (const sheet of ofFile) yield* readSheet(sheet, filter, options);
    if (filter.skipped) options.log.note(ofFile[0].files[0].path, tableMessages.inBackup(filter.skipped));
  }
}

async function* inOneLanguagePair(batches: AsyncIterable<Batch>, options: SourceOptions): AsyncGenerator<Batch> {
  let { languages } = options;
  const passedOver = new Set<string>();
  for await (const batch of batches) {
    languages ??= batch.languages;
    const pair = languagePairOf(batch.languages);
    if (pair === languagePairOf(languages)) yield oriented(batch, languages);
    else if (!passedOver.has(`${pair} ${batch.series}`)) {
      passedOver.add(`${pair} ${batch.series}`);
      const cause = messages.otherLanguages(batch.languages, languages);
      if (options.languages) options.log.note(batch.series, cause);
      else options.log.refuse(batch.series, { ...cause, en: `${cause.en} Choose one with --languages.` });
    }
  }
}

/** Once this resolves, the library has the backups' settings. The pairs are read as they are asked for. */
export async function openPairs(
  library: Library,
  inputs: readonly InputFile[],
  options: SourceOptions,
): Promise<AsyncGenerator<Batch>> {
  const { languages, minConfidence, threads, teacher, log } = options;
  const onProgress = log.progress('Reading');
  // A table is read twice.
  const total = 2 * inputs.reduce((sum, { blob }) => sum + blob.size, 0);
  let read = 0;
  const advance = (bytes: number) => onProgress(Math.min((read += bytes), total), total);
  const { sheets, others, refused, skipped } = await sheetsIn(inputs, { languages, advance, ids: options.ids });
  for (const { path, cause } of refused) log.refuse(path, cause);
  for (const { path, cause } of skipped) log.note(path, cause);
  // Loaded on demand: tables need neither the subtitle readers nor the aligner.
  const episodes = others.length
    ? await (
        await import('../importing/sources')
      ).openEpisodes(library, others, { languages, threads, teacher, minConfidence }, log)
    : [];

  async function* batches(): AsyncGenerator<Batch> {
    for await (const episode of episodes) yield batchOf(episode, options);
    yield* readSheets(library, sheets, options);
  }
  return inOneLanguagePair(batches(), options);
}
