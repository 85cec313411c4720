import { profileOf, SIMILAR, similarities } from '../../../src/align/documents';
import { alignProse } from '../../../src/align/prose';
import type { Networks } from '../../../src/align/prose/passes';
import { seeded, shuffled, type Random } from '../../../src/base/random';
import { bySide, SIDES } from '../../../src/model/pair';
import { isDoubtful } from '../../../src/model/row';
import {
  amongStrangers,
  asProse,
  asUnknownLanguages,
  diluted,
  scattered,
  withOmissions,
  withoutSharedHan,
} from '../../train/texts/augmentations';
import { figuresOf, tally, type GoldText, type Tally } from '../../train/texts/gold';

export function scoreOf(text: GoldText, networks?: Networks): Tally {
  const found = alignProse(text, networks).rows.map((row) => ({
    group: bySide((side) => row.cells[side].map(({ cue }) => cue!)),
    doubtful: isDoubtful(row),
  }));
  return tally(text, found);
}

/** For `console.table`: the episodes as they are, by kind, and in other augmentations. */
export function accuracyOf(texts: readonly GoldText[], networksFor?: (text: GoldText) => Networks): object {
  const random = seeded(2);
  const strangerTo = (text: GoldText) => shuffled(texts, random).find(({ series }) => series !== text.series)!;
  const augmentations: Record<string, (text: GoldText) => GoldText> = {
    'without the model of meaning': (text) => ({ ...text, withoutMeaning: true }),
    'shared Han hidden': withoutSharedHan,
    'unknown languages': asUnknownLanguages,
    'long omissions': (text) => withOmissions(text, 0.4, random),
    'half untranslated': (text) => diluted(asProse(text, random), 0.5, random),
    'mining lines': (text) => amongStrangers(text, [strangerTo(text), strangerTo(text)], random),
    mining: (text) => scattered(asProse(text, random), asProse(strangerTo(text), random), 0.2, random),
  };
  const scored = (all: readonly GoldText[]) => all.map((text) => scoreOf(text, networksFor?.(text)));
  const tallies = scored(texts);
  const kinds = [...new Set(texts.map(({ kind }) => kind))];
  return Object.fromEntries([
    ['as they are', figuresOf(tallies)],
    ...kinds.map((kind) => [`  ${kind}`, figuresOf(tallies.filter((_, at) => texts[at].kind === kind))]),
    ...Object.entries(augmentations).map(([name, augmentation]) => [name, figuresOf(scored(texts.map(augmentation)))]),
  ]);
}

/** When a third of the texts lose one side, so that a fifth of the documents have no partner. */
function shareRight(texts: readonly GoldText[], random: Random): number {
  const order = shuffled([...texts.keys()], random);
  const lone = Math.round(texts.length / 6);
  const collections = bySide((side) => shuffled(order.toSpliced(side * lone, lone), random));
  const profiles = bySide((side) =>
    collections[side].map((at) => profileOf(texts[at].tracks[side], texts[at].languages[side], texts[at])),
  );
  const partners = bySide(() => new Map<number, number>());
  for (const { pair, score } of similarities(profiles)) {
    if (score < SIMILAR || SIDES.some((side) => partners[side].has(pair[side]))) continue;
    for (const side of SIDES) partners[side].set(pair[side], collections[1 - side][pair[1 - side]]);
  }
  const right = SIDES.flatMap((side) =>
    collections[side].filter(
      (text, at) => partners[side].get(at) === (collections[1 - side].includes(text) ? text : undefined),
    ),
  );
  return (100 * right.length) / collections.flat().length;
}

const DRAWS = 10;

/** The percentage of nameless documents that are paired or left alone rightly, over several draws. */
export function pairedRightly(texts: readonly GoldText[]): { mean: number; worst: number } {
  const draws = Array.from({ length: DRAWS }, (_, seed) => shareRight(texts, seeded(seed)));
  const mean = draws.reduce((sum, share) => sum + share) / DRAWS;
  return { mean: +mean.toFixed(1), worst: +Math.min(...draws).toFixed(1) };
}
