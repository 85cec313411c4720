/** A cell that is merged down from row `first` to row `last`. Its text stands in the first. */
export interface Merge {
  readonly column: number;
  readonly first: number;
  readonly last: number;
}

/** A row's cells. One that Awase wrote as JSONL also has its pair's id, and in an export its episode's title. */
export type TableRow = string[] & { id?: string; episode?: string };

/** A sheet, or a file that is one table. It may be far larger than memory. */
export interface Table {
  readonly sheet?: string;
  readonly hidden?: boolean;
  readonly merges?: readonly Merge[];
  /** What a format with named fields calls its columns. Filled as the rows are read. */
  readonly labels?: readonly string[];
  /** The places of the rows that say they are sung, as Awase's JSONL does. Filled as the rows are read. */
  readonly songs?: ReadonlySet<number>;
  /** Its rows, where that is known before they are read. */
  readonly length?: number;
  /** Reads from the start, a batch at a time. Empty rows stay, so that a row's place is its number in the file. */
  rows(): AsyncGenerator<TableRow[]>;
  /** Says quickly, where it can, that `rows` will not fail. */
  isSound?(): Promise<boolean>;
}

/** The place of `label`, which joins the labels if it is new. */
export function columnOf(labels: string[], label: string): number {
  const column = labels.indexOf(label);
  return column < 0 && labels.length < MAX_COLUMNS ? labels.push(label) - 1 : column;
}

/** Columns further right are not looked at. */
export const MAX_COLUMNS = 64;
