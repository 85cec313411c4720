import { featuresFor, MEANING_FEATURES, PLAIN_FEATURES } from '../../../src/align/prose/features';
import {
  buildLattice,
  learnedScores,
  learnFromPairs,
  roughPass,
  weigh,
  type Networks,
} from '../../../src/align/prose/passes';
import { proseSentencesOf } from '../../../src/align/prose/sentence';
import { likelyPairs } from '../../../src/align/lattice/search';
import type { Network } from '../../../src/base/network';
import { seeded, shuffled, type Random } from '../../../src/base/random';
import { shareHan } from '../../../src/languages/pairs';
import { exampleOf, fit, type Example } from '../fit';
import {
  asProse,
  asUnknownLanguages,
  diluted,
  excerpt,
  swapped,
  withOmissions,
  withoutSharedHan,
} from './augmentations';
import { agreementWith, type GoldText } from './gold';

export const FEATURES = { meaning: MEANING_FEATURES, plain: PLAIN_FEATURES };
type Kind = keyof Networks;

/** One example is one step of descent, so only an excerpt of a film or a book is used. */
const MOST_SENTENCES = 700;
/** In groups. */
const LONG_EXCERPT = 400;
const EXCERPT_LENGTHS = [6, 12, 25, 50, 120];

const QUICK = { hidden: 16, epochs: 3 };
const FULL = { hidden: 32, epochs: 10, rate: 0.006, decay: 0.05 };
/** Short steps, so that a little gold does not undo what the weights already know. */
const ADAPTING = { epochs: 4, rate: 0.0005, decay: 0 };

/** Gold in other languages is scarce, so each text of it is used this many times. */
const COPIES = 3;

/** Chinese and Japanese gold is taken to be subtitles, which can be recast as prose. */
const isDialogue = ({ languages }: GoldText): boolean => shareHan(languages);

/** A text as it is, and several times more with changes drawn at random. */
function augment(given: GoldText, kind: Kind, random: Random): GoldText[] {
  const text = { ...given, withoutMeaning: kind === 'plain' };
  const sometimes = (share: number, change: (text: GoldText) => GoldText) => (of: GoldText) =>
    random() < share ? change(of) : of;
  const cut = sometimes(0.4, (of) => withOmissions(of, 0.25, random));
  const hide = (share: number) =>
    sometimes(kind === 'plain' ? share : 0, random() < 0.5 ? withoutSharedHan : asUnknownLanguages);
  const turn = sometimes(0.5, swapped);
  const recast = (share: number) => sometimes(isDialogue(text) ? share : 0, (of) => asProse(of, random));
  function loosened(length: number): GoldText {
    const part = excerpt(recast(0.75)(text), length, random);
    return turn(hide(0.35)(sometimes(0.15, (of) => diluted(of, 0.8 * random(), random))(part)));
  }
  return [
    sometimes(0.15, swapped)(text),
    turn(hide(0.8)(cut(text))),
    turn(hide(0.4)(cut(recast(1)(text)))),
    ...EXCERPT_LENGTHS.map(loosened),
  ];
}

/** None if the aligner would give the text to the other network. */
function examplesFrom(text: GoldText, kind: Kind, earlier?: Network): Example[] {
  const sentences = proseSentencesOf(text);
  let pass = roughPass(sentences, text);
  if (featuresFor(pass.stats) !== FEATURES[kind]) return [];
  if (earlier) {
    const weighed = weigh({ meaning: earlier, plain: earlier }, sentences, pass.stats, pass.pairs);
    pass = learnFromPairs(sentences, text, likelyPairs(weighed.lattice, weighed.scores));
    if (featuresFor(pass.stats) !== FEATURES[kind]) return [];
  }
  const { lattice } = buildLattice(sentences, pass.stats, pass.pairs);
  const offsets = learnedScores(lattice, sentences, pass.stats);
  return [{ ...exampleOf(lattice, FEATURES[kind].size, agreementWith(text)), offsets }];
}

/**
 * A network serves all of its passes, so a quick first fit provides half of the examples with a pass before them.
 * Given `from`, it goes on from those weights. There is none for `meaning` unless some texts are Chinese and Japanese.
 */
export function trainNetwork(texts: readonly GoldText[], kind: Kind, from?: Network): Network | undefined {
  const random = seeded(1);
  const inputs = FEATURES[kind].size;
  const episodes = texts
    .flatMap((text) => (isDialogue(text) ? text : Array<GoldText>(kind === 'plain' ? COPIES : 0).fill(text)))
    .map((text) => (text.tracks[0].length > MOST_SENTENCES ? excerpt(text, LONG_EXCERPT, random) : text));
  const augmented = shuffled(
    episodes.flatMap((text) => augment(text, kind, random)),
    random,
  );
  const half = augmented.length >> 1;
  const first = augmented.slice(0, half).flatMap((text) => examplesFrom(text, kind));
  if (!first.length) return undefined;
  const quick = from ?? fit(first, inputs, QUICK);
  const second = augmented.slice(half).flatMap((text) => examplesFrom(text, kind, quick));
  return fit([...first, ...second], inputs, from ? { ...ADAPTING, from } : FULL);
}
