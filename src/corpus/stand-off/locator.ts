// Writing a stand-off release: every text is looked up in its own source files.
import { Problem } from '../../base/errors';
import type { TextPair } from '../../formats/training/lines';
import { bySide, type Pair } from '../../model/pair';
import { isTable, type Batch } from '../batch';
import type { PlacedBatch } from '../build/place';
import type { BatchHead, Spill } from '../build/spill';
import { messages } from '../messages';
import { convertTexts, fileText, tableText, type LocatedBatch, type NeededFile } from './file';
import { standOffLettersOf, locateText, referenceOf } from './places';

/** A source file's bytes, by their SHA-256. */
export type ReadSource = (sha256: string) => Promise<Uint8Array | undefined>;

/** With more of its letters spelled out than this, a batch has not been corrected: its files are not its text's. */
const MOST_SPELLED = 0.5;

/** A table's pairs as its file has them. In the library they may since have been corrected or moved. */
function rowsAsImported({ pairs, episode, languages }: Batch): Pick<TextPair, 'texts' | 'row'>[] {
  if (!episode) return pairs;
  const [first, second] = bySide((side) => episode.tracks[episode.languages.indexOf(languages[side])]);
  const partners = new Map(second.map(({ event, text }) => [event, text]));
  return first.flatMap(({ event, text }) =>
    partners.has(event) ? { row: event, texts: [text, partners.get(event)!] } : [],
  );
}

export class Locator {
  private readonly tables = new Map<BatchHead, { file: NeededFile; fetch: () => Promise<string> }>();

  constructor(
    private readonly spill: Spill,
    private readonly readSource?: ReadSource,
  ) {}

  /** The library does not keep a table's file, so its text is put by as it is read. */
  async note(head: BatchHead, batch: Batch): Promise<void> {
    const rows = isTable(batch) ? rowsAsImported(batch) : [];
    if (!rows.length) return;
    const { text, sha256 } = await tableText(rows, batch.languages);
    const name = head.sources.map((source) => source.name).join(' + ');
    this.tables.set(head, { file: { name, sha256, rows: rows.map(({ row }) => row) }, fetch: this.spill(text) });
  }

  /** The batch's line of the release. */
  async locate(batch: PlacedBatch, languages: Pair<string>, head?: BatchHead): Promise<string> {
    const { files, texts } = await this.read(head);
    const reference = referenceOf(texts, languages);
    const pairs = batch.pairs.map((pair) => convertTexts(pair, (text) => locateText(text, reference)));
    const spelled = pairs.flatMap((pair) => pair.texts.flat()).filter((part) => typeof part === 'string');
    const countLetters = (parts: readonly string[]): number => standOffLettersOf(parts.join('')).length;
    if (countLetters(spelled) > MOST_SPELLED * countLetters(batch.pairs.flatMap((pair) => pair.texts)))
      throw new Problem(messages.notInFiles(batch.episode));
    const line: LocatedBatch = { series: batch.series, episode: batch.episode, files, pairs };
    return `${JSON.stringify(line)}\n`;
  }

  private async read(head?: BatchHead): Promise<{ files: NeededFile[]; texts: string[] }> {
    const table = head && this.tables.get(head);
    if (table) return { files: [table.file], texts: [await table.fetch()] };
    const files = (head?.sources ?? []).map(({ name, hash, encoding }) => ({ name, sha256: hash, encoding }));
    const texts = files.map(async (file) => {
      const bytes = await this.readSource?.(file.sha256);
      if (!bytes) throw new Problem(messages.notInFiles(head!.episode));
      return fileText(bytes, file);
    });
    return { files, texts: await Promise.all(texts) };
  }
}
