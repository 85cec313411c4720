import { INPUTS } from '../../../src/align/prose/evidence';
import { latticeOf, passOf, roughPass, trustedPairs, weigh } from '../../../src/align/prose/passes';
import { sentencesOf } from '../../../src/align/prose/sentence';
import type { Network } from '../../../src/base/network';
import { seeded, shuffled, type Random } from '../../../src/base/random';
import { exampleOf, fit, type Example } from '../fit';
import { agreementWith, type GoldText } from './gold';
import { asProse, asUnknownLanguages, diluted, excerpt, swapped, withOmissions, withoutSharedHan } from './variants';

/** Films are long, and one example is one step of descent. */
const MOST_SENTENCES = 700;

/** A text as it is, and seven times more in guises drawn at random. */
function guisesOf(text: GoldText, random: Random): GoldText[] {
  const sometimes = (share: number, change: (text: GoldText) => GoldText) => (of: GoldText) =>
    random() < share ? change(of) : of;
  const cut = sometimes(0.4, (of) => withOmissions(of, 0.25, random));
  const hide = (share: number) => sometimes(share, random() < 0.5 ? withoutSharedHan : asUnknownLanguages);
  const turn = sometimes(0.5, swapped);
  const free = (length: number) => {
    const whole = sometimes(0.75, (of) => asProse(of, random))(text);
    const loosened = sometimes(0.15, (of) => diluted(of, 0.8 * random(), random))(excerpt(whole, length, random));
    return turn(hide(0.35)(loosened));
  };
  return [
    sometimes(0.15, swapped)(text),
    turn(hide(0.8)(cut(text))),
    turn(hide(0.6)(cut(asProse(text, random)))),
    ...[6, 12, 25, 50, 120].map(free),
  ];
}

function exampleFrom(text: GoldText, network?: Network): Example {
  const sentences = sentencesOf(text);
  const rough = roughPass(sentences, text);
  const { lesson, pairs } = network
    ? passOf(sentences, text, trustedPairs(weigh(network, sentences, rough.lesson, rough.pairs)))
    : rough;
  return exampleOf(latticeOf(sentences, lesson, pairs).lattice, INPUTS, agreementWith(text));
}

/** One network serves both of its passes, so a quick first fit provides half of the examples with a pass before them. */
export function trainOn(texts: readonly GoldText[], seed = 1): Network {
  const random = seeded(seed);
  const episodes = texts.filter(({ tracks }) => tracks[0].length <= MOST_SENTENCES);
  const guises = shuffled(
    episodes.flatMap((text) => guisesOf(text, random)),
    random,
  );
  const half = guises.length >> 1;
  const first = guises.slice(0, half).map((text) => exampleFrom(text));
  const quick = fit(first, INPUTS, { hidden: 16, epochs: 3, seed });
  const second = guises.slice(half).map((text) => exampleFrom(text, quick));
  return fit([...first, ...second], INPUTS, { hidden: 32, epochs: 10, rate: 0.006, decay: 0.05, seed });
}
