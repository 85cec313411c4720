import { profileOf, SIMILAR, similarities } from '../../../src/align/documents';
import { alignProse } from '../../../src/align/prose';
import type { Network } from '../../../src/base/network';
import { seeded, shuffled, type Random } from '../../../src/base/random';
import { bySide, SIDES } from '../../../src/model/pair';
import { isDoubtful } from '../../../src/model/row';
import { figuresOf, tally, type GoldText, type Tally } from '../../train/texts/gold';
import {
  asProse,
  asUnknownLanguages,
  diluted,
  scattered,
  withOmissions,
  withoutSharedHan,
} from '../../train/texts/variants';

export function scoreOf(text: GoldText, network?: Network): Tally {
  const found = alignProse(text, network).rows.map((row) => ({
    group: bySide((side) => row.cells[side].map(({ cue }) => cue!)),
    doubtful: isDoubtful(row),
  }));
  return tally(text, found);
}

/** For `console.table`: the episodes as they are, by kind, and in other guises. */
export function accuracyOf(texts: readonly GoldText[], networkFor?: (text: GoldText) => Network): object {
  const random = seeded(2);
  const strangerTo = (text: GoldText) => shuffled(texts, random).find(({ series }) => series !== text.series)!;
  const guises: Record<string, (text: GoldText) => GoldText> = {
    'shared Han hidden': withoutSharedHan,
    'unknown languages': asUnknownLanguages,
    'long omissions': (text) => withOmissions(text, 0.4, random),
    'half untranslated': (text) => diluted(asProse(text, random), 0.5, random),
    mining: (text) => scattered(asProse(text, random), asProse(strangerTo(text), random), 0.2, random),
  };
  const scored = (all: readonly GoldText[]) => all.map((text) => scoreOf(text, networkFor?.(text)));
  const tallies = scored(texts);
  const kinds = [...new Set(texts.map(({ kind }) => kind))];
  return Object.fromEntries([
    ['as they are', figuresOf(tallies)],
    ...kinds.map((kind) => [`  ${kind}`, figuresOf(tallies.filter((_, at) => texts[at].kind === kind))]),
    ...Object.entries(guises).map(([name, guise]) => [name, figuresOf(scored(texts.map(guise)))]),
  ]);
}

/** When a third of the texts lose one side, so that a fifth of the documents have no partner. */
function shareRight(texts: readonly GoldText[], random: Random): number {
  const order = shuffled([...texts.keys()], random);
  const lone = Math.round(texts.length / 6);
  const heaps = bySide((side) => shuffled(order.toSpliced(side * lone, lone), random));
  const profiles = bySide((side) =>
    heaps[side].map((at) => profileOf(texts[at].tracks[side], texts[at].languages[side], texts[at])),
  );
  const partners = bySide(() => new Map<number, number>());
  for (const { pair, score } of similarities(profiles)) {
    if (score < SIMILAR || SIDES.some((side) => partners[side].has(pair[side]))) continue;
    for (const side of SIDES) partners[side].set(pair[side], heaps[1 - side][pair[1 - side]]);
  }
  const right = SIDES.flatMap((side) =>
    heaps[side].filter((text, at) => partners[side].get(at) === (heaps[1 - side].includes(text) ? text : undefined)),
  );
  return (100 * right.length) / heaps.flat().length;
}

const DRAWS = 10;

/** The percentage of nameless documents that are paired or left alone rightly, over several draws. */
export function pairedRightly(texts: readonly GoldText[]): { mean: number; worst: number } {
  const draws = Array.from({ length: DRAWS }, (_, seed) => shareRight(texts, seeded(seed)));
  const mean = draws.reduce((sum, share) => sum + share) / DRAWS;
  return { mean: +mean.toFixed(1), worst: +Math.min(...draws).toFixed(1) };
}
