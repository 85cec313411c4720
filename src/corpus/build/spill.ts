// Between a build's passes the text waits outside memory. What stays is a few numbers a pair.
import type { Details } from '../../formats/training/documents';
import { unpackBookmark, type Bookmark } from '../../model/bookmark';
import type { Source } from '../../model/cue';
import type { Pair } from '../../model/pair';
import type { PartAddress } from '../../model/pair-id';
import type { Seams } from '../text/punctuate';
import type { Score } from '../../score';
import { FLAGS, keysIn, scoreIn, type Columns } from './columns';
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

/** A batch's pairs as the filter has sorted them: first those that it kept, and then those that it removed. */
export interface Filtered {
  readonly columns: Columns;
  /** Where each was in the batch. */
  readonly places: Uint32Array;
  /** What removed each of the last. */
  readonly steps: readonly BuildStep[];
}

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

/** `text` has two lines a pair, and `notes` three: its extras, its id and its bookmark. */
interface Lines {
  readonly head: BatchHead;
  readonly text: string;
  readonly notes: string;
}

const NO_EXTRAS: Extras = {};

/** Makes a string only of a line that is asked for. Past the last, lines are empty. */
function lineReader(text: string): (line: number) => string {
  const starts = [0];
  return (line) => {
    while (starts.length < line + 2) {
      const end = text.indexOf('\n', starts[starts.length - 1]);
      starts.push(end < 0 ? text.length + 1 : end + 1);
    }
    return text.slice(starts[line], starts[line + 1] - 1);
  };
}

/** `places` says where each pair is among the lines, if they are in another order than `rows`. */
export function textsIn({ head: { part }, text, notes }: Lines, rows: Uint32Array, places?: Uint32Array): BatchTexts {
  const [lineOf, noteOf] = [lineReader(text), lineReader(notes)];
  const placeOf = (at: number): number => (places ? places[at] : at);
  const noteAt = (at: number, line: number): string => notes && noteOf(3 * placeOf(at) + line);
  return {
    textsAt: (at) => [lineOf(2 * placeOf(at)), lineOf(2 * placeOf(at) + 1)],
    extrasAt: (at) => (noteAt(at, 0) ? JSON.parse(noteAt(at, 0)) : NO_EXTRAS),
    idAt: (at) => part?.idOf(rows[at]) ?? (noteAt(at, 1) || undefined),
    bookmarkAt: (at) => (noteAt(at, 2) ? unpackBookmark(noteAt(at, 2)) : part?.bookmarkOf(rows[at])),
  };
}

/** The first `size` pairs passed the filter. Those that it removed follow, one for each of `steps`. */
export class SpilledBatch {
  readonly head: BatchHead;
  readonly size: number;
  /** Of those that passed. */
  readonly rows: Uint32Array;
  readonly steps: readonly BuildStep[];
  private readonly columns: Columns;
  private readonly places: Uint32Array;
  private readonly fetchText: () => Promise<string>;
  private readonly fetchNotes?: () => Promise<string>;

  constructor({ head, text, notes }: Lines, { columns, places, steps }: Filtered, spill: Spill) {
    this.head = head;
    this.size = places.length - steps.length;
    this.rows = columns.rows.subarray(0, this.size);
    this.steps = steps;
    this.columns = columns;
    this.places = places;
    this.fetchText = spill(text);
    if (notes) this.fetchNotes = spill(notes);
  }

  rowAt(at: number): number {
    return this.columns.rows[at];
  }

  keysAt(at: number): Pair<number> {
    return keysIn(this.columns, at);
  }

  scoreAt(at: number): number {
    return this.columns.scores[at];
  }

  scoredAt(at: number): Score {
    return scoreIn(this.columns, at);
  }

  has(at: number, flag: keyof typeof FLAGS): boolean {
    return (this.columns.flags[at] & FLAGS[flag]) !== 0;
  }

  async load(): Promise<BatchTexts> {
    const [text, notes = ''] = await Promise.all([this.fetchText(), this.fetchNotes?.()]);
    return textsIn({ head: this.head, text, notes }, this.columns.rows, this.places);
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
