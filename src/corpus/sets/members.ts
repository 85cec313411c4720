// The sets' pairs, by their cues for what stands where, and by their text for what would leak.
import { titleOf } from '../../formats/training/lines';
import { HELD_SETS, type HeldPair, type HeldSet, type Sets } from '../../formats/training/sets';
import { bookmarkRows } from '../../model/bookmark';
import type { Episode, Tracks } from '../../model/episode';
import { bySide, SIDES, type Pair } from '../../model/pair';
import { pairIdOf } from '../../model/pair-id';
import { cellText } from '../../model/text';
import { KeySet, keysOf, lengthOf, pairKeyFor, TELLING_LENGTH, textKey } from '../keys';
import { isCorrected, uncorrectedText } from '../trace';
import { findTitles, matchByText, originOf, type Lines } from './by-text';
import { CueIndex } from './cue-index';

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
  private byCue?: CueIndex<Member>;
  private readonly oldByCue = new WeakMap<Tracks, CueIndex<Member>>();
  private readonly pairKey;

  constructor(readonly sets: Sets) {
    this.pairKey = pairKeyFor(sets.languages);
    this.all = HELD_SETS.flatMap((set) => sets[set].map((pair, index) => ({ ...pair, set, index })));
    for (const member of this.all) {
      const keys = keysOf(member.texts);
      for (const key of keys) this.sides.add(key);
      this.byText.set(this.pairKey(keys), member);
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

  /** Whether training on a pair with these keys and forms would show a model some of the sets. */
  overlaps(keys: Pair<number>, forms?: readonly Pair<string>[]): boolean {
    if (this.sharesSide(keys) || (this.byForm.size && this.byForm.has(this.pairKey(keys)))) return true;
    return forms?.some((form) => this.sharesSide(keysOf(form))) ?? false;
  }

  /** The set that has any of this row's cues. */
  setOfRow(episode: Episode, index: number): HeldSet | undefined {
    const bookmark = bookmarkRows(episode, [index]);
    this.byCue ??= new CueIndex(this.all, (member) => member);
    if (!this.oldByCue.has(episode.tracks))
      this.oldByCue.set(episode.tracks, new CueIndex(this.oldMembersIn(episode), (member) => member));
    const id = pairIdOf(episode, [index]);
    const own = this.byCue.find(bookmark, id).find((one) => one.id === id || originOf(one) === episode.id);
    return (own ?? this.oldByCue.get(episode.tracks)!.find(bookmark).at(0))?.set;
  }

  /** Those that were frozen without a bookmark get one here, if they are this episode's. */
  private oldMembersIn(episode: Episode): readonly Member[] {
    const old = this.all.filter(({ bookmark }) => !bookmark);
    if (!old.length) return [];
    const { id, tracks, rows, languages } = episode;
    const textsOf = (at: number, textOf = cellText): Pair<string> =>
      bySide((side) => textOf(tracks, rows[at].cells[languages.indexOf(this.sets.languages[side])]));
    const lines: Lines = {
      head: { id, episode: titleOf(episode), isTable: false },
      size: rows.length,
      rows: Uint32Array.from(rows.keys()),
      keysAt: (at) => keysOf(textsOf(at)),
      has: (at, flag) => flag === 'corrected' && isCorrected(rows[at]),
    };
    const titles = findTitles(old, [lines]);
    const own = old.filter((member) => titles.get(originOf(member)) === lines.head.episode);
    const matches = matchByText(own, lines, {
      textsAt: textsOf,
      extrasAt: (at) => ({ forms: isCorrected(rows[at]) ? [textsOf(at, uncorrectedText)] : [] }),
    });
    return own.map((member, n) => ({ ...member, bookmark: bookmarkRows(episode, matches[n].parts) }));
  }

  private sharesSide(keys: Pair<number>): boolean {
    return this.sides.has(keys[0]) || this.sides.has(keys[1]);
  }
}
