// The training pairs that are near-duplicates of the sets' pairs on either side.
import { bySide, SIDES, type Pair } from '../../model/pair';
import { textKey } from '../keys';
import type { SetMembers } from './members';
import { NearDuplicates } from './near-duplicates';

/**
 * A pair with more different near-duplicates than `many` is a formula, such as a greeting or a drill's template, and
 * training should not lose them all. In a small corpus `few` are enough, if they are half of it.
 */
const FORMULA = { many: 25, few: 10 };

export class NearPairs<Place> {
  private readonly indexes: Pair<NearDuplicates>;
  /** For each member, the wordings that are near it and where they are. */
  private readonly found: { wordings: Set<number>; places: Place[] }[];
  private looked = 0;

  constructor({ all, sets }: SetMembers) {
    const textsOf = (side: number): string[] => all.map(({ texts }) => texts[side]);
    this.indexes = bySide((side) => new NearDuplicates(textsOf(side), sets.languages[side]));
    this.found = all.map(() => ({ wordings: new Set(), places: [] }));
  }

  look(texts: Pair<string>, place: Place): void {
    this.looked++;
    for (const side of SIDES) {
      for (const member of this.indexes[side].find(texts[side])) {
        const { wordings, places } = this.found[member];
        places.push(place);
        wordings.add(textKey(texts.join()));
        if (wordings.size > FORMULA.many) for (const index of this.indexes) index.forget(member);
      }
    }
  }

  /** Which pairs are formulas is known only once all have been looked at. */
  list(): Place[] {
    const most = Math.min(FORMULA.many, Math.max(FORMULA.few, this.looked / 2));
    return this.found.flatMap(({ wordings, places }) => (wordings.size > most ? [] : places));
  }
}
