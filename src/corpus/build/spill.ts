// Between a build's passes the text waits outside memory. What stays is a few numbers a pair.
import type { Details } from '../../formats/training/documents';
import { packBookmark, unpackBookmark, type Bookmark } from '../../model/bookmark';
import type { Source } from '../../model/cue';
import type { Pair } from '../../model/pair';
import type { PartAddress } from '../../model/pair-id';
import type { Seams } from '../text/punctuate';
import type { Score } from '../../score';
import { REASONS } from '../../score/reasons';
import type { BuildStep } from './steps';

/** Puts a text away, and returns the way to fetch it. */
export type Spill = (text: string) => () => Promise<string>;

/** Made apart from `spillToBlob`, since a closure there could keep the text in memory. */
const textReader = (blob: Blob) => (): Promise<string> => blob.text();

/** A browser keeps blobs outside the page's memory, and may move them to disk. */
export const spillToBlob: Spill = (text) => textReader(new Blob([text]));

/** What few pairs have, or few builds ask for. */
export interface Extras {
  /** Its rows, and what it and they said before any correction or rule. */
  readonly forms?: readonly Pair<string>[];
  readonly details?: Details;
  readonly seams?: Seams;
}

export interface KeptPair extends Score {
  readonly texts: Pair<string>;
  readonly keys: Pair<number>;
  readonly row: number;
  /** The sum of its `FLAGS`. */
  readonly flags: number;
  readonly extras?: Extras;
  readonly id?: string;
  readonly bookmark?: Bookmark;
}

export interface RemovedPair extends Score, Pick<KeptPair, 'id' | 'texts' | 'row'> {
  readonly step: BuildStep;
}

export const FLAGS = { mayBeDrawn: 1, equivalent: 2, corrected: 4, long: 8 };

export interface BatchHead {
  readonly id?: string;
  readonly series: string;
  /** Its title. */
  readonly episode: string;
  /** Its pairs belong to no episode. */
  readonly isTable: boolean;
  readonly part?: PartAddress;
  readonly sources: readonly Source[];
  /** The rows that a person called wrong or dropped. */
  readonly rejected?: readonly { readonly bookmark: Bookmark; readonly keys: Pair<number> }[];
}

export interface BatchTexts {
  textsAt(at: number): Pair<string>;
  extrasAt(at: number): Extras;
  idAt(at: number): string | undefined;
  bookmarkAt(at: number): Bookmark | undefined;
}

const NO_EXTRAS: Extras = {};
const LINES_A_PAIR = 3;
/** An episode's addresses follow its texts, two lines a pair. A table's are made from its rows' numbers. */
const LINES_AN_ADDRESS = 2;

/** The pairs of a batch that passed the checks, and those that did not if they are to be listed. */
export class SpilledBatch {
  readonly size: number;
  readonly rows: Uint32Array;
  readonly flags: Uint8Array;
  private readonly keys: Float64Array;
  private readonly scores: Float64Array;
  /** Places in `REASONS`, and -1 for none. */
  private readonly reasons: Int8Array;
  private readonly fetch: () => Promise<string>;
  private readonly fetchRemoved?: () => Promise<string>;

  constructor(
    readonly head: BatchHead,
    pairs: readonly KeptPair[],
    spill: Spill,
    removed: readonly RemovedPair[] = [],
  ) {
    this.size = pairs.length;
    this.rows = new Uint32Array(this.size);
    this.flags = new Uint8Array(this.size);
    this.keys = new Float64Array(2 * this.size);
    this.scores = new Float64Array(this.size);
    this.reasons = new Int8Array(this.size);
    const lines: string[] = [];
    for (let at = 0; at < this.size; at++) {
      const { texts, keys, row, flags, extras, score, reason } = pairs[at];
      this.scores[at] = score;
      this.reasons[at] = reason ? REASONS.indexOf(reason) : -1;
      this.rows[at] = row;
      this.flags[at] = flags;
      this.keys[2 * at] = keys[0];
      this.keys[2 * at + 1] = keys[1];
      lines.push(texts[0], texts[1], extras ? JSON.stringify(extras) : '');
    }
    if (head.id !== undefined)
      for (const { id = '', bookmark } of pairs) lines.push(id, bookmark ? packBookmark(bookmark) : '');
    this.fetch = spill(lines.join('\n'));
    if (removed.length) this.fetchRemoved = spill(JSON.stringify(removed));
  }

  keysAt(at: number): Pair<number> {
    return [this.keys[2 * at], this.keys[2 * at + 1]];
  }

  scoreAt(at: number): number {
    return this.scores[at];
  }

  scoredAt(at: number): Score {
    return { score: this.scores[at], reason: REASONS[this.reasons[at]] };
  }

  async loadRemoved(): Promise<RemovedPair[]> {
    return this.fetchRemoved ? JSON.parse(await this.fetchRemoved()) : [];
  }

  has(at: number, flag: keyof typeof FLAGS): boolean {
    return (this.flags[at] & FLAGS[flag]) !== 0;
  }

  async load(): Promise<BatchTexts> {
    const lines = (await this.fetch()).split('\n');
    const {
      head: { part },
      rows,
    } = this;
    const lineOf = (at: number): number => LINES_A_PAIR * this.size + LINES_AN_ADDRESS * at;
    return {
      idAt: (at) => part?.idOf(rows[at]) ?? (lines[lineOf(at)] || undefined),
      bookmarkAt(at) {
        const packed = lines[lineOf(at) + 1];
        return packed ? unpackBookmark(packed) : part?.bookmarkOf(rows[at]);
      },
      textsAt: (at) => [lines[LINES_A_PAIR * at], lines[LINES_A_PAIR * at + 1]],
      extrasAt(at) {
        const json = lines[LINES_A_PAIR * at + 2];
        return json ? JSON.parse(json) : NO_EXTRAS;
      },
    };
  }
}

export const episodeIdOf = ({ head }: SpilledBatch): string => head.id ?? head.part?.episodeId ?? head.episode;

/** Each batch with its text. The next is fetched while one is worked on. */
export async function* loadEach(batches: readonly SpilledBatch[]): AsyncGenerator<[SpilledBatch, BatchTexts]> {
  let next = batches.at(0)?.load();
  for (const [at, batch] of batches.entries()) {
    const texts = await next!;
    next = batches.at(at + 1)?.load();
    yield [batch, texts];
  }
}
