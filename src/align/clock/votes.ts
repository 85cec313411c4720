// Screens that share a rare token, or that both follow a silence, vote for the shift that would bring them together.
import { addTo } from '../../base/collections';
import { countBelow } from '../../base/search';
import type { Screen, Screens } from './screens';

/** Screens of side 1 that vote together: enough to agree, and few enough to lie within one part of an episode. */
const WINDOW = 20;
/** The most screens of side 0 that one token of one screen votes with, which keeps long files linear. */
const REACH = 20;
/** A token that more screens have, and more than this share of them, says too little to be worth counting. */
const COMMON = { screens: 12, share: 0.04 };
const PAUSE = 1500;
const BIN = 600;
const BINS = 1 << 16;

export interface Window {
  readonly first: number;
  readonly screens: readonly Screen[];
  /** Three numbers a vote: side 0's time, side 1's time and the weight. */
  readonly votes: readonly number[];
}

/** A screen's tokens and, as negative numbers, the classes of pause that it may be said to follow. */
function marksOf(screens: readonly Screen[], at: number, withPauses: boolean): readonly number[] {
  const pause = at ? screens[at].start - screens[at - 1].end : Infinity;
  if (pause < PAUSE || !withPauses) return screens[at].tokens;
  const scale = Math.min(7, Math.floor(Math.log2(pause / PAUSE) * 1.5));
  return [...screens[at].tokens, -1 - scale, -2 - scale];
}

/** Pauses cast ten times as many votes as tokens, so they are counted only if asked for. */
export function collectVotes({ sides }: Screens, withPauses: boolean): Window[] {
  const startsByMark = new Map<number, number[]>();
  sides[0].forEach(({ start }, at) => {
    for (const mark of marksOf(sides[0], at, withPauses)) {
      addTo(startsByMark, mark, start);
    }
  });
  const common = Math.max(COMMON.screens, COMMON.share * sides[0].length);
  const windows: Window[] = [];
  for (let first = 0; first < sides[1].length; first += WINDOW) {
    const screens = sides[1].slice(first, first + WINDOW);
    const votes: number[] = [];
    screens.forEach(({ start }, at) => {
      for (const mark of marksOf(sides[1], first + at, withPauses)) {
        const partners = startsByMark.get(mark) ?? [];
        if (mark >= 0 && partners.length > common) continue;
        const weight = Math.log(1 + sides[0].length / partners.length);
        const reach = mark < 0 ? REACH * 6 : REACH;
        const from = Math.max(0, Math.min(partners.length - reach, countBelow(partners, start) - reach / 2));
        const end = Math.min(partners.length, from + reach);
        for (let partner = from; partner < end; partner++) votes.push(partners[partner], start, weight);
      }
    });
    windows.push({ first, screens, votes });
  }
  return windows;
}

export interface Peak {
  readonly window: Window;
  readonly shift: number;
  readonly weight: number;
}

/** Bins wrap round, so that times may be as large as they like. All zero between calls. */
const tally = new Float32Array(BINS);

const heightAt = (bin: number): number =>
  tally[bin & (BINS - 1)] + 0.7 * (tally[(bin - 1) & (BINS - 1)] + tally[(bin + 1) & (BINS - 1)]);

function highest(window: Window, bins: Int32Array, apartFrom: number): Peak {
  let weight = 0;
  let best = 0;
  for (let vote = 0; vote < bins.length; vote++) {
    const height = heightAt(bins[vote]);
    if (height <= weight || Math.abs(bins[vote] - apartFrom) <= 3) continue;
    weight = height;
    best = bins[vote];
  }
  return { window, shift: best * BIN, weight };
}

/** A window's most popular shifts at this rate, to within a bin: one, or two. */
export function findPeaks(window: Window, rate: number, count: 1 | 2): Peak[] {
  const { votes } = window;
  const bins = new Int32Array(votes.length / 3);
  for (let vote = 0; vote < bins.length; vote++) {
    bins[vote] = Math.round((votes[vote * 3] - votes[vote * 3 + 1] * rate) / BIN);
    tally[bins[vote] & (BINS - 1)] += votes[vote * 3 + 2];
  }
  const peaks = [highest(window, bins, Infinity)];
  if (count === 2) peaks.push(highest(window, bins, peaks[0].shift / BIN));
  for (let vote = 0; vote < bins.length; vote++) tally[bins[vote] & (BINS - 1)] = 0;
  return peaks;
}
