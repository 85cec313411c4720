// Placed pairs to the sets' files. A build and a rebuild from a stand-off release both end here.
import { groupBy } from '../../base/collections';
import { FORMATS } from '../../formats/training';
import { documentLine } from '../../formats/training/documents';
import { HELD_SETS, SET_NAMES, type HeldSet, type SetName } from '../../formats/training/sets';
import type { Sink, Writer } from '../../formats/training/writer';
import type { Pair } from '../../model/pair';
import { flipped } from '../batch';
import type { Settings } from '../settings';
import type { Output } from './output';
import type { PlacedBatch } from './place';
import { tokeniserFor, type PlainPair } from './tokenise';

export const documentsFile = (set: SetName): string => `${set}.documents.jsonl`;

export class SetsWriter {
  /** Lines of the document form. */
  readonly documentCounts = { train: 0, dev: 0, test: 0 };
  private readonly writers: Record<SetName, Writer>;
  private readonly documents?: Record<SetName, Sink>;
  /** These come by episode, and are written in their sets' order. */
  private readonly held: Record<HeldSet, PlainPair[]> = { dev: [], test: [] };
  private readonly direction: Pair<string>;
  private readonly tokenise;

  constructor(output: Output, languages: Pair<string>, settings: Settings) {
    const bySet = <T>(make: (set: SetName) => T) =>
      Object.fromEntries(SET_NAMES.map((set) => [set, make(set)])) as Record<SetName, T>;
    this.direction = settings.reverse ? flipped(languages) : languages;
    this.tokenise = tokeniserFor(languages, settings);
    this.writers = bySet((set) =>
      FORMATS[settings.format]((extension) => output.open(`${set}.${extension}`), this.direction, set),
    );
    if (settings.documents) this.documents = bySet((set) => output.open(documentsFile(set)));
  }

  write(batch: PlacedBatch): void {
    const { series, episode } = batch;
    const training: PlainPair[] = [];
    for (const { id, texts, row, set, isEquivalent, held, score, reason } of batch.pairs) {
      if (set === 'train') training.push({ id, texts, series, episode, row, isEquivalent, score, reason });
      // Copied, since a slice of a text keeps the whole text in memory.
      else if (set && held) this.held[set][held.index] = { ...held, score, reason, ...structuredClone({ id, texts }) };
    }
    this.writers.train.write(this.tokenise(training));
    if (this.documents) this.writeDocuments(batch, this.documents);
  }

  end(): void {
    for (const set of HELD_SETS) this.writers[set].write(this.tokenise(this.held[set]));
    for (const set of SET_NAMES) this.writers[set].end();
  }

  private writeDocuments({ series, episode, pairs }: PlacedBatch, files: Record<SetName, Sink>): void {
    for (const [set, own] of groupBy(pairs, ({ document }) => document?.set)) {
      if (!set) continue;
      const lines = this.tokenise(
        own.map(({ id, texts, row, score, reason }) => ({ id, texts, series, episode, row, score, reason })),
      ).map((pair, at) =>
        documentLine({ ...own[at].document!, ...pair, inSet: own[at].set !== undefined }, this.direction),
      );
      files[set](lines.join(''));
      this.documentCounts[set] += lines.length;
    }
  }
}
