// The gold is Chinese and Japanese dialogue. These turn it into the other kinds of text that the aligner must serve.
import { groupsOf } from '../../../src/base/collections';
import { shuffled, type Random } from '../../../src/base/random';
import { bySide, otherSide, type Pair } from '../../../src/model/pair';
import { UNSURE, type GoldCue, type GoldText } from './gold';

/** The first of 6,592 rare Han characters. */
const RARE_HAN = 0x3400;

/** Side 1 in a cipher, so that no Han character is shared. Function words in kana remain, as they would in English. */
export function withoutSharedHan(text: GoldText): GoldText {
  const cipher = new Map<string, string>();
  const encipher = (han: string): string => {
    if (!cipher.has(han)) cipher.set(han, String.fromCharCode(RARE_HAN + cipher.size));
    return cipher.get(han)!;
  };
  const hidden = text.tracks[1].map((cue) => ({ ...cue, text: cue.text.replace(/\p{sc=Han}/gu, encipher) }));
  return { ...text, tracks: [text.tracks[0], hidden], withoutMeaning: true };
}

/** As two languages of which nothing is known, and whose scripts differ. */
export const asUnknownLanguages = (text: GoldText): GoldText => ({
  ...withoutSharedHan(text),
  languages: ['qaa', 'qab'],
});

export const swapped = (text: GoldText): GoldText => ({
  ...text,
  languages: bySide((side) => text.languages[otherSide(side)]),
  tracks: bySide((side) => text.tracks[otherSide(side)].map((cue) => ({ ...cue, source: side }))),
});

/** Without a passage of each side, of up to `share` of its groups. */
export function withOmissions(text: GoldText, share: number, random: Random): GoldText {
  const tracks = bySide((side) => {
    const track = text.tracks[side];
    const length = Math.floor(random() * share * track.length);
    const from = Math.floor(random() * (track.length - length));
    const gone = new Set(track.slice(from, from + length).map(({ group }) => group));
    return track.filter(({ group }, at) => (group === UNSURE ? at < from || at >= from + length : !gone.has(group)));
  });
  return { ...text, tracks };
}

/** The gold pairs as clauses of punctuated sentences, which the two sides now and then end in different places. */
export function asProse(text: GoldText, random: Random): GoldText {
  const clauses = new Map<number, Pair<string[]>>();
  for (const { group, source, text: words } of text.tracks.flat()) {
    if (!clauses.has(group)) clauses.set(group, [[], []]);
    clauses.get(group)![source].push(words.replace(/[。.…➡→\s]+$|[。➡]/gu, ''));
  }
  clauses.delete(UNSURE);
  const [stopRate, freedom, paragraphRate] = [0.25 + 0.3 * random(), 0.02 + 0.45 * random(), random() < 0.3 ? 1 : 0.3];
  // A novel's translator may cut one side's sentences much finer, and at any comma.
  const finer = random() < 0.3 ? Number(random() < 0.5) : -1;
  const fineness = 0.2 + 0.4 * random();
  const tracks: Pair<GoldCue[]> = [[], []];
  const [pending, lines] = [
    ['', ''],
    [0, 0],
  ];
  let [group, lost] = [0, -1];
  for (const clause of [...clauses.values()].filter((sides) => sides.every(({ length }) => length))) {
    const both = random() < stopRate;
    const alone = !both && random() < freedom * stopRate ? Number(random() < 0.5) : -1;
    const paragraph = both && random() < paragraphRate;
    clause.forEach((parts, side) => {
      pending[side] += parts.join('，');
      const ends = both || alone === side || (finer === side && random() < fineness);
      pending[side] = ends ? pending[side].replace(/(?<![？?！!])$/, '。') : pending[side].replace(/[？?！!]*$/, '，');
      if (!ends) return;
      const unit = tracks[side].length;
      const cue = {
        source: side,
        event: unit,
        unit,
        group,
        line: lines[side],
        kind: 'dialogue',
        text: pending[side],
      } as const;
      if (lost !== side) tracks[side].push(cue);
      pending[side] = '';
      if (paragraphRate === 1 || paragraph !== random() < freedom / 8) lines[side]++;
    });
    if (both) [group, lost] = [group + 1, random() < freedom / 15 ? Number(random() < 0.5) : -1];
  }
  return { ...text, tracks };
}

/** A loosely related text: `share` of side 1's sentences, in no order, among those of another text. */
export function scattered(text: GoldText, other: GoldText, share: number, random: Random): GoldText {
  const kept = new Set([...new Set(text.tracks[1].map(({ group }) => group))].filter(() => random() < share));
  const strangers = other.tracks[1].map((cue) => ({ ...cue, group: cue.group + 1e6, unit: cue.unit + 1e6 }));
  const mixed = shuffled([...text.tracks[1].filter(({ group }) => kept.has(group)), ...strangers], random);
  return { ...text, tracks: [text.tracks[0], mixed] };
}

/** A free rendering, in which each group has a chance of `share` to be on one side only. */
export function diluted(text: GoldText, share: number, random: Random): GoldText {
  const groups = new Set(text.tracks.flat().map(({ group }) => group));
  const lostFrom = new Map([...groups].map((group) => [group, random() < share ? Number(random() < 0.5) : -1]));
  const tracks = bySide((side) =>
    text.tracks[side].filter(({ group }) => group !== UNSURE && lostFrom.get(group) !== side),
  );
  return { ...text, tracks };
}

/** At most `length` groups, from anywhere in the text. */
export function excerpt(text: GoldText, length: number, random: Random): GoldText {
  const groups = text.tracks[0].map(({ group }) => group).filter((group) => group !== UNSURE);
  const first = groups[Math.floor(random() * Math.max(0, groups.length - length))];
  return {
    ...text,
    tracks: bySide((side) => text.tracks[side].filter(({ group }) => group >= first && group < first + length)),
  };
}

/** The cues of a text's pairs that have one sentence a side. */
const singlePairs = ({ tracks }: GoldText): GoldCue[][] =>
  groupsOf(tracks.flat(), ({ group }) => group).filter(
    (cues) => cues.length === 2 && cues[0].group !== UNSURE && cues[0].source !== cues[1].source,
  );

/** Each side's single lines, shuffled among as many of a stranger's. */
export function amongStrangers(text: GoldText, strangers: Pair<GoldText>, random: Random): GoldText {
  const own = singlePairs(text);
  const tracks = bySide((side) => {
    const others = singlePairs(strangers[side])
      .slice(0, own.length)
      .map((cues) => cues[side]);
    const renumbered = others.map((cue) => ({ ...cue, group: cue.group + (side + 1) * 1e6, unit: cue.unit + 1e6 }));
    return shuffled([...own.map((cues) => cues[side]), ...renumbered], random);
  });
  return { ...text, tracks };
}
