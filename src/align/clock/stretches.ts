// Viterbi along side 1: each screen takes one of a few shifts, or none, and every change has a price.

/** The log odds that a stretch must earn to be worth starting, and as much again to end. */
const PRICE = 6;

/** Screens `first` up to `end` hold one shift. Screens in no stretch have no counterpart, or no known one. */
export interface Stretch {
  readonly first: number;
  readonly end: number;
  readonly shift: number;
  /** The log odds that it earns, less its price. */
  readonly gain: number;
}

export interface Course {
  readonly stretches: readonly Stretch[];
  /** The log odds against the tracks being unrelated. */
  readonly score: number;
}

/** A shift of 0 is free at the start: files are in sync until shown otherwise. */
export function bestCourse(
  length: number,
  shifts: readonly number[],
  supportAt: (screen: number, shift: number) => number,
): Course {
  interface Trail extends Stretch {
    readonly before?: Trail;
  }
  const held = shifts.map((shift) => ({
    shift,
    score: shift ? -PRICE : 0,
    first: 0,
    base: 0,
    before: undefined as Trail | undefined,
  }));
  let lost: { score: number; trail?: Trail } = { score: 0 };
  for (let screen = 0; screen < length; screen++) {
    for (const state of held) {
      if (lost.score - PRICE > state.score) {
        state.score = lost.score - PRICE;
        state.first = screen;
        state.base = lost.score;
        state.before = lost.trail;
      }
      state.score += supportAt(screen, state.shift);
    }
    const price = screen === length - 1 ? 0 : PRICE;
    for (const { shift, score, first, base, before } of held) {
      if (score - price <= lost.score) continue;
      lost = { score: score - price, trail: { first, end: screen + 1, shift, gain: score - price - base, before } };
    }
  }
  const stretches: Stretch[] = [];
  for (let trail = lost.trail; trail; trail = trail.before) stretches.push(trail);
  return { stretches: stretches.reverse(), score: lost.score };
}
