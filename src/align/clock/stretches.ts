// Viterbi along side 1: each screen takes one of a few shifts, or none, and every change has a price.

/** The log odds that a stretch must earn to be worth starting, and as much again to end. */
const PRICE = 6;

/** A shift to try, and the screens `first` up to `end` at which a stretch of it may start. */
export interface ShiftProposal {
  readonly first: number;
  readonly end: number;
  readonly shift: number;
}

/** Screens `first` up to `end` hold one shift. Screens in no stretch have no counterpart, or no known one. */
export interface Stretch extends ShiftProposal {
  /** The log odds that it earns against the tracks being unrelated, less its price. */
  readonly gain: number;
}

/** The best stretches so far, last first, and their summed gain. */
interface Trail {
  readonly score: number;
  readonly stretch?: Stretch;
  readonly before?: Trail;
}

/** A shift of 0 is free at the start: files are in sync until shown otherwise. */
export function bestStretches(
  length: number,
  proposals: readonly ShiftProposal[],
  supportAt: (screen: number, shift: number) => number,
): Stretch[] {
  let best: Trail = { score: 0 };
  const states = proposals.map((proposal) => ({
    proposal,
    score: proposal.shift ? -Infinity : 0,
    first: 0,
    before: best,
  }));
  for (let screen = 0; screen < length; screen++) {
    const earlier = best;
    const price = screen === length - 1 ? 0 : PRICE;
    for (const state of states) {
      const { first, end, shift } = state.proposal;
      if (state.score < earlier.score - PRICE) {
        if (screen < first || screen >= end) continue;
        state.score = earlier.score - PRICE;
        state.first = screen;
        state.before = earlier;
      }
      state.score += supportAt(screen, shift);
      const score = state.score - price;
      if (score <= best.score) continue;
      const { before } = state;
      best = { score, before, stretch: { first: state.first, end: screen + 1, shift, gain: score - before.score } };
    }
  }
  const stretches: Stretch[] = [];
  for (let trail = best; trail.stretch; trail = trail.before!) stretches.push(trail.stretch);
  return stretches.reverse();
}

export const gainOf = (stretches: readonly Stretch[]): number => stretches.reduce((total, { gain }) => total + gain, 0);
