// Where there is no model of meaning, the pairs that times alone find teach which words translate which.
import { Bitext, Translator } from '../../learning';
import { bySide, type Pair } from '../../model/pair';
import type { Texts, Weighed } from '../aligner';
import { isPair } from '../lattice/lattice';
import { likelyPairs } from '../lattice/search';
import type { Utterance } from './unit';

type Units = Pair<readonly Utterance[]>;

const textsOf = (units: Units): Pair<string[]> => bySide((side) => units[side].map(({ text }) => text));

/** Returns the function that adds what was learned to a weighing of any of the episode's units. */
export function learnFromTimes({ languages, known }: Texts, all: Units, byTime: Weighed) {
  const texts = textsOf(all);
  const matches = likelyPairs(byTime.lattice, byTime.scores).map((pair) =>
    bySide((side) => pair[side].map((item) => texts[side][item])),
  );
  const translator = new Translator(new Bitext(languages, texts, known), matches);
  return ({ lattice, scores }: Weighed, units: Units): void => {
    const logOddsOf = translator.weigher(textsOf(units));
    for (let group = 0; group < lattice.groups; group++) {
      const items = lattice.itemsOf(group);
      if (isPair(items)) scores[group] += logOddsOf(items);
    }
  };
}
