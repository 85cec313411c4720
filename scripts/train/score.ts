// Rows against the gold. A pair is exact if its scored cues are one gold pair, and sound if they are whole gold pairs.
import { sum } from '../../src/align/statistics';
import { bySide } from '../../src/model/pair';
import { isDoubtful, type Row } from '../../src/model/row';
import { ALONE, labelsIn, NOT_SPEECH, type Labelled } from './gold';

export interface Marked {
  readonly row: Row;
  readonly exact: boolean;
  readonly sound: boolean;
}

/** The rows that have a scored cue on each side. */
export function mark(episode: Labelled, rows: readonly Row[]): Marked[] {
  const isScored = (label: number) => label >= 0 || label === ALONE;
  return rows.flatMap((row) => {
    const cues = bySide((side) => row.cells[side].map((piece) => piece.cue!));
    if (!cues.every((own, side) => own.some((cue) => isScored(episode.labels[side][cue])))) return [];
    const labels = labelsIn(episode, cues);
    const pairs = [...new Set(labels.filter(isScored))];
    const isWhole = (pair: number) => labels.filter((label) => label === pair).length >= episode.sizes[pair];
    const sound = !labels.includes(NOT_SPEECH) && pairs.every(isWhole);
    return [{ row, sound, exact: sound && pairs.length === 1 }];
  });
}

export interface Result {
  readonly episode: Labelled;
  readonly marked: readonly Marked[];
}

const percent = (part: number, whole: number): number => +((100 * part) / (whole || 1)).toFixed(2);

function f1Of(results: readonly Result[]): number {
  const marked = results.flatMap((result) => result.marked);
  const gold = sum(results.map(({ episode }) => episode.sizes.length));
  return percent(2 * marked.filter(({ exact }) => exact).length, gold + marked.length);
}

export function figuresOf(results: readonly Result[]) {
  const marked = results.flatMap((result) => result.marked);
  const confident = marked.filter(({ row }) => !isDoubtful(row));
  return {
    episodes: results.length,
    f1: f1Of(results),
    worstF1: Math.min(...results.map((result) => f1Of([result]))),
    confident: percent(confident.length, marked.length),
    confidentSound: percent(confident.filter(({ sound }) => sound).length, confident.length),
  };
}

/** For `console.table`: a line for each kind of episode, and one for all whose tracks were timed apart. */
export function tableOf(results: readonly Result[]): Record<string, ReturnType<typeof figuresOf>> {
  const kinds = [...new Set(results.map(({ episode }) => episode.kind))].sort();
  return Object.fromEntries([
    ...kinds.map((kind) => [kind, figuresOf(results.filter(({ episode }) => episode.kind === kind))]),
    ['all independent', figuresOf(results.filter(({ episode }) => !episode.bilingual))],
  ]);
}

const BANDS = [0, 0.5, 0.7, 0.9, 0.97, 0.99, 1.01];

/** For `console.table`: whether pairs are exact as often as their confidence says. */
export function calibrationOf(results: readonly Result[]): object[] {
  const marked = results.flatMap((result) => result.marked);
  const confidenceOf = ({ row: { state } }: Marked) => (state.is === 'suggested' ? state.confidence : 1);
  return BANDS.slice(0, -1).map((from, at) => {
    const band = marked.filter((each) => confidenceOf(each) >= from && confidenceOf(each) < BANDS[at + 1]);
    const [claimed, exact] = [sum(band.map(confidenceOf)), band.filter((each) => each.exact).length];
    return { from, pairs: band.length, claimed: percent(claimed, band.length), exact: percent(exact, band.length) };
  });
}
