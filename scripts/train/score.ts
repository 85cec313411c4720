// Rows against the gold. A pair is exact if its scored cues are one gold pair, and sound if they are whole gold pairs.
import type { Group } from '../../src/align/lattice/lattice';
import { sum } from '../../src/base/collections';
import { bySide } from '../../src/model/pair';
import { cuePiecesOf, isDoubtful, isPaired, type Row } from '../../src/model/row';
import { ALONE, labelsIn, NOT_SPEECH, type Labelled } from './gold';

interface Grade {
  readonly exact: boolean;
  readonly sound: boolean;
}

export interface Marked extends Grade {
  readonly row: Row;
}

/** Nothing unless each side has a scored cue. */
export function gradeCues(episode: Labelled, cues: Group): Grade | undefined {
  const isScored = (label: number) => label >= 0 || label === ALONE;
  if (!cues.every((own, side) => own.some((cue) => isScored(episode.labels[side][cue])))) return undefined;
  const labels = labelsIn(episode, cues);
  const pairs = [...new Set(labels.filter(isScored))];
  const isWhole = (pair: number) => labels.filter((label) => label === pair).length >= episode.sizes[pair];
  const sound = !labels.includes(NOT_SPEECH) && pairs.every(isWhole);
  return { sound, exact: sound && pairs.length === 1 };
}

const cuesOf = ({ cells }: Row): Group => bySide((side) => [...new Set(cells[side].map((piece) => piece.cue!))]);

/** The gold links whole cues, so pairs that each hold a part of one cue count as one, as doubtful as either. */
function withCuesWhole(rows: readonly Row[]): Row[] {
  const whole = new Set<Row>();
  const rowOfCue = new Map<string, Row>();
  const keysOf = (row: Row) => cuePiecesOf(row).map(({ side, cue }) => `${side} ${cue}`);
  for (const row of rows.filter(isPaired)) {
    const earlier = [...new Set(keysOf(row).flatMap((key) => rowOfCue.get(key) ?? []))];
    const parts = [...earlier, row];
    const joined = {
      cells: bySide((side) => parts.flatMap(({ cells }) => cells[side])),
      state: (parts.find(isDoubtful) ?? row).state,
    };
    for (const part of earlier) whole.delete(part);
    whole.add(earlier.length ? joined : row);
    for (const key of keysOf(joined)) rowOfCue.set(key, earlier.length ? joined : row);
  }
  return [...whole];
}

/** The pairs that have a scored cue on each side. */
export const mark = (episode: Labelled, rows: readonly Row[]): Marked[] =>
  withCuesWhole(rows).flatMap((row) => {
    const grade = gradeCues(episode, cuesOf(row));
    return grade ? [{ row, ...grade }] : [];
  });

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

/** For `console.table`: whether pairs are sound as often as their confidence says. */
export function calibrationOf(results: readonly Result[]): object[] {
  const marked = results.flatMap((result) => result.marked);
  const confidenceOf = ({ row: { state } }: Marked) => (state.is === 'suggested' ? state.confidence : 1);
  return BANDS.slice(0, -1).map((from, at) => {
    const band = marked.filter((each) => confidenceOf(each) >= from && confidenceOf(each) < BANDS[at + 1]);
    const [claimed, sound] = [sum(band.map(confidenceOf)), band.filter((each) => each.sound).length];
    return { from, pairs: band.length, claimed: percent(claimed, band.length), sound: percent(sound, band.length) };
  });
}
