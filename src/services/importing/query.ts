// What the page asks to see of an import.

export const REPORT_FILTERS = ['all', 'decide', 'episodes', 'unused', 'copies'] as const;
export type ReportFilter = (typeof REPORT_FILTERS)[number];

export interface ReportQuery {
  readonly search: string;
  readonly filter: ReportFilter;
  /** How many series to list. */
  readonly series: number;
  /** How many rows to list of each series that has been opened, or closed with 0. */
  readonly rows: ReadonlyMap<string, number>;
}

/** Series, or rows of one series, that are listed at a time. */
export const PAGE = 40;

export const FIRST_QUERY: ReportQuery = { search: '', filter: 'all', series: PAGE, rows: new Map() };
