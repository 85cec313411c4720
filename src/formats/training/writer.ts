import type { Pair } from '../../model/pair';
import type { Scored } from './records';

export const FORMAT_NAMES = ['tsv', 'moses', 'jsonl', 'tmx', 'xces', 'xlsx'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** A file being written. It has to take every piece at once, so that nothing piles up. */
export type Sink = (piece: string | Uint8Array<ArrayBuffer>) => void;

/** A pair on its way out, source side first. */
export interface OutputPair extends Partial<Scored> {
  /** Earlier versions wrote none. */
  readonly id?: string;
  readonly texts: Pair<string>;
  readonly episode: string;
  /** From 0. */
  readonly row: number;
}

export interface Writer {
  write(entries: readonly OutputPair[]): void;
  end(): void;
}

/** Starts one set's files. `open` takes what follows the set's name: `tsv` gives `train.tsv`. */
export type Format = (open: (extension: string) => Sink, languages: Pair<string>, set: string) => Writer;

/** A file of `head`, then a line for each entry (numbered from 1), then `foot`. */
export function lineWriter(sink: Sink, line: (entry: OutputPair, id: number) => string, head = '', foot = ''): Writer {
  let id = 0;
  sink(head);
  return { write: (entries) => sink(entries.map((entry) => line(entry, ++id)).join('')), end: () => sink(foot) };
}

export const joinWriters = (writers: readonly Writer[]): Writer => ({
  write: (entries) => writers.forEach((writer) => writer.write(entries)),
  end: () => writers.forEach((writer) => writer.end()),
});
