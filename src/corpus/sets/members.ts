// Knowing the sets' pairs again in a corpus that has been corrected, or cut into other units, since they were drawn.
import { titleOf } from '../../formats/training/lines';
import { HELD_SETS, type HeldPair, type HeldSet, type Sets } from '../../formats/training/sets';
import type { Episode } from '../../model/episode';
import { bySide, SIDES, type Pair } from '../../model/pair';
import type { Row } from '../../model/row';
import { cellText } from '../../model/text';
import { KeySet, keysOf, lengthOf, pairKeyFor, TELLING_LENGTH, textKey } from '../keys';
import { isCorrected, uncorrectedText } from '../trace';

export interface Member extends HeldPair {
  readonly set: HeldSet;
  /** Its place in the set. */
  readonly index: number;
}

const isTelling = (text: string): boolean => lengthOf(text) >= TELLING_LENGTH;

export class SetMembers {
  readonly all: readonly Member[];
  private readonly sides = new KeySet();
  private readonly byText = new Map<number, Member>();
  private readonly byForm = new Map<number, Member>();
  private readonly byPlace = new Map<string, Member>();
  private readonly pairKey;

  constructor(readonly sets: Sets) {
    this.pairKey = pairKeyFor(sets.languages);
    this.all = HELD_SETS.flatMap((set) => sets[set].map((pair, index) => ({ ...pair, set, index })));
    for (const member of this.all) {
      const keys = keysOf(member.texts);
      for (const key of keys) this.sides.add(key);
      this.byText.set(this.pairKey(keys), member);
      this.byPlace.set(`${member.row} ${member.episode}`, member);
      for (const form of member.forms ?? []) {
        this.byForm.set(this.pairKey(keysOf(form)), member);
        for (const side of SIDES) if (isTelling(form[side])) this.sides.add(textKey(form[side]));
      }
    }
  }

  withText(keys: Pair<number>): Member | undefined {
    // Nearly every pair is settled by the first test, which is the quicker.
    return this.sides.has(keys[0]) ? this.byText.get(this.pairKey(keys)) : undefined;
  }

  /** The member that says this, has it as a row, or once said it. */
  withForm(keys: Pair<number>): Member | undefined {
    return this.withText(keys) ?? this.byForm.get(this.pairKey(keys));
  }

  at(episode: string, row: number): Member | undefined {
    return this.byPlace.get(`${row} ${episode}`);
  }

  /** Whether training on a pair with these keys and forms would show a model some of the sets. */
  overlaps(keys: Pair<number>, forms?: readonly Pair<string>[]): boolean {
    if (this.sharesSide(keys) || (this.byForm.size && this.byForm.has(this.pairKey(keys)))) return true;
    return forms?.some((form) => this.sharesSide(keysOf(form))) ?? false;
  }

  /** The set that has this row, alone or in a sentence, as it stands or as it stood before it was corrected. */
  setOfRow(
    episode: Pick<Episode, 'series' | 'name' | 'languages' | 'tracks'>,
    row: Row,
    index: number,
  ): HeldSet | undefined {
    const title = titleOf(episode);
    const cells = bySide((side) => row.cells[episode.languages.indexOf(this.sets.languages[side])]);
    for (const textOf of isCorrected(row) ? [cellText, uncorrectedText] : [cellText]) {
      const texts = bySide((side) => textOf(episode.tracks, cells[side]));
      const keys = keysOf(texts);
      const member = this.withForm(keys);
      if (member && (member.episode === title || this.withText(keys) || texts.some(isTelling))) return member.set;
    }
    return isCorrected(row) ? this.at(title, index)?.set : undefined;
  }

  private sharesSide(keys: Pair<number>): boolean {
    return this.sides.has(keys[0]) || this.sides.has(keys[1]);
  }
}
