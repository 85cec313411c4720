// Writing a stand-off release: every text is looked up in its own source files.
import { Problem } from '../../base/errors';
import { digest } from '../../base/hash';
import type { Pair } from '../../model/pair';
import { isTable, originalRows, type Batch } from '../batch';
import type { PlacedBatch } from '../build/place';
import type { BatchHead, Spill } from '../build/spill';
import { messages } from '../messages';
import { convertTexts, fileText, rowKey, rowLetters, type LocatedBatch, type NeededFile } from './file';
import { standOffLettersOf, locatorIn, referenceOf, restoreText, type LocatedText } from './places';

/** A source file's bytes, by their SHA-256. */
export type ReadSource = (sha256: string) => Promise<Uint8Array | undefined>;

/** With more of its letters spelled out than this, a batch has not been corrected: its files are not its text's. */
const MOST_SPELLED = 0.5;

/** A table's rows as its file has them. In the library they may since have been corrected or moved. */
function rowsAsImported({ pairs, episode, cells }: Batch): Pair<string>[] {
  if (episode) return originalRows(episode);
  return cells?.[0].map((cell, at) => [cell, cells[1][at]]) ?? pairs.map(({ texts }) => texts);
}

export class Locator {
  private readonly tables = new Map<BatchHead, () => Promise<string>>();

  constructor(
    private readonly spill: Spill,
    private readonly readSource?: ReadSource,
  ) {}

  /** The library does not keep a table's file, so its text is put by as it is read. */
  async note(head: BatchHead, batch: Batch): Promise<void> {
    const rows = isTable(batch) ? rowsAsImported(batch) : [];
    if (!rows.length) return;
    const text = rows.map(rowLetters).join('');
    const name = head.sources.map((source) => source.name).join(' + ');
    const file = { name, sha256: await digest(text), keys: rows.map(rowKey), encodings: batch.encodings };
    this.tables.set(head, this.spill(JSON.stringify({ files: [file], texts: [text] })));
  }

  /** The batch's line of the release. Each text is restored from its places, as a rebuild will, before it is trusted. */
  async locate(batch: PlacedBatch, languages: Pair<string>, head?: BatchHead): Promise<string> {
    const { files, texts } = await this.read(head);
    const reference = referenceOf(texts, languages);
    const locateText = locatorIn(reference);
    function locateSurely(text: string): LocatedText {
      const located = locateText(text);
      if (restoreText(located, reference) !== text) throw new Problem(messages.notInFiles(batch.episode));
      return located;
    }
    const pairs = batch.pairs.map((pair) => convertTexts(pair, locateSurely));
    const spelled = pairs.flatMap((pair) => pair.texts.flat()).filter((part) => typeof part === 'string');
    const countLetters = (parts: readonly string[]): number => standOffLettersOf(parts.join('')).length;
    if (countLetters(spelled) > MOST_SPELLED * countLetters(batch.pairs.flatMap((pair) => pair.texts)))
      throw new Problem(messages.notInFiles(batch.episode));
    const line: LocatedBatch = { series: batch.series, episode: batch.episode, files, pairs };
    return `${JSON.stringify(line)}\n`;
  }

  private async read(head?: BatchHead): Promise<{ files: NeededFile[]; texts: string[] }> {
    const table = head && this.tables.get(head);
    if (table) return JSON.parse(await table());
    const files = (head?.sources ?? []).map(({ name, hash, encoding }) => ({ name, sha256: hash, encoding }));
    const texts = files.map(async (file) => {
      const bytes = await this.readSource?.(file.sha256);
      if (!bytes) throw new Problem(messages.notInFiles(head!.episode));
      return fileText(bytes, file);
    });
    return { files, texts: await Promise.all(texts) };
  }
}
