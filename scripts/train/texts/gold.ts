// Gold alignments as texts without times, and the score of an alignment against them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isPair, type Group } from '../../../src/align/lattice/lattice';
import type { Prose } from '../../../src/align/prose';
import { extract } from '../../../src/extract';
import type { Cue } from '../../../src/model/cue';
import { bySide, SIDES, type Pair } from '../../../src/model/pair';
import { goldFolders, UNSURE } from '../gold';

export { UNSURE };

/** A sentence with its gold group. The gold links whole `unit`s, so sentences of one unit may be grouped in any way. */
export interface GoldCue extends Cue {
  readonly group: number;
  readonly unit: number;
}

export interface GoldText extends Prose {
  readonly series: string;
  readonly kind: string;
  readonly tracks: Pair<readonly GoldCue[]>;
}

type Sides<T> = Record<'zh' | 'ja', T>;
interface GoldFile extends Sides<{ text: string; speech: boolean }[]> {
  series: string;
  kind: string;
  groups: Sides<number[]>[];
}

const LANGUAGES = ['zh', 'ja'] as const;
const ASIDE = /[（(][^（()）]*[）)]/g;

/** Writes each side's spoken lines as a text file, and reads that as the product does. */
function textOf(gold: GoldFile): GoldText {
  const tracks = bySide((side) => {
    const code = LANGUAGES[side];
    const groupOf = new Map(gold.groups.flatMap((group, number) => group[code].map((cue) => [cue, number])));
    const lines = gold[code]
      .map(({ text, speech }, unit) => ({ text: text.replace(ASIDE, '').replace(ASIDE, '').trim(), speech, unit }))
      .filter(({ text, speech }) => speech && /\p{L}/u.test(text));
    const bytes = new TextEncoder().encode(lines.map(({ text }) => `${text}\n`).join(''));
    return extract(`text.${code}.txt`, bytes, { source: side }).tracks[0].cues.map((cue) => {
      const { unit } = lines[cue.line! - 1];
      return { ...cue, unit, group: groupOf.get(unit) ?? UNSURE };
    });
  });
  return { series: gold.series, kind: gold.kind, languages: LANGUAGES, tracks };
}

/** The spoken lines of each episode in a folder of folders that hold a `gold.json`. */
export const goldTexts = (folder: string): GoldText[] =>
  goldFolders(folder).map((path) => textOf(JSON.parse(readFileSync(join(path, 'gold.json'), 'utf8'))));

/** By gold group, its sentences. */
function membersOf({ tracks }: GoldText): Map<number, Pair<GoldCue[]>> {
  const members = new Map<number, Pair<GoldCue[]>>();
  for (const side of SIDES) {
    for (const cue of tracks[side]) {
      if (!members.has(cue.group)) members.set(cue.group, [[], []]);
      members.get(cue.group)![side].push(cue);
    }
  }
  members.delete(UNSURE);
  return members;
}

const isPaired = (cues: Pair<readonly GoldCue[]>): boolean => cues[0].length > 0 && cues[1].length > 0;
const scored = ({ tracks }: GoldText, group: Group): Pair<GoldCue[]> =>
  bySide((side) => group[side].map((at) => tracks[side][at]).filter((cue) => cue.group !== UNSURE));

/** Whether a group may be part of a right alignment. */
export function agreementWith(text: GoldText): (group: Group) => boolean {
  const members = membersOf(text);
  const isCut = (cues: readonly GoldCue[]) => cues.some(({ unit }, at) => unit === cues[at - 1]?.unit);
  return (group) => {
    const sides = scored(text, group);
    const cues = sides.flat();
    if (!isPaired(sides)) return cues.every((cue) => !isPaired(members.get(cue.group)!));
    const whole = members.get(cues[0].group)!;
    if (cues.some((cue) => cue.group !== cues[0].group)) return false;
    return cues.length === whole.flat().length || (whole.some(isCut) && whole.every((side) => side.length > 1));
  };
}

export interface Found {
  readonly group: Group;
  readonly doubtful: boolean;
}

export type Tally = Record<'gold' | 'found' | 'exact' | 'sound' | 'confident' | 'confidentSound', number>;

/** Pairs that share a unit count as one. A pair is exact if it is a gold group, and sound if it is made of whole ones. */
export function tally(text: GoldText, alignment: readonly Found[]): Tally {
  const members = membersOf(text);
  const nameOf = ({ source, unit }: GoldCue): string => `${source} ${unit}`;
  const joined = new Map<string, { cues: GoldCue[]; doubtful: boolean }>();
  for (const { group, doubtful } of alignment.filter((found) => isPair(found.group))) {
    const own = { cues: SIDES.flatMap((side) => group[side].map((at) => text.tracks[side][at])), doubtful };
    const parts = [own, ...new Set(own.cues.flatMap((cue) => joined.get(nameOf(cue)) ?? []))];
    const pair = { cues: parts.flatMap(({ cues }) => cues), doubtful: parts.some((part) => part.doubtful) };
    for (const cue of pair.cues) joined.set(nameOf(cue), pair);
  }
  const counts = {
    gold: [...members.values()].filter(isPaired).length,
    found: 0,
    exact: 0,
    sound: 0,
    confident: 0,
    confidentSound: 0,
  };
  for (const pair of new Set(joined.values())) {
    const cues = pair.cues.filter(({ group }) => group !== UNSURE);
    if (new Set(cues.map(({ source }) => source)).size < 2) continue;
    const names = new Set(cues.map(nameOf));
    const touched = [...new Set(cues.map(({ group }) => members.get(group)!))];
    const sound = touched.every((whole) => isPaired(whole) && whole.flat().every((cue) => names.has(nameOf(cue))));
    counts.found++;
    counts.exact += Number(sound && touched.length === 1);
    counts.sound += Number(sound);
    counts.confident += Number(!pair.doubtful);
    counts.confidentSound += Number(sound && !pair.doubtful);
  }
  return counts;
}

export function figuresOf(tallies: readonly Tally[]): Record<string, number> {
  const sum = (key: keyof Tally): number => tallies.reduce((total, counts) => total + counts[key], 0);
  const percent = (part: number, whole: number): number => +((100 * part) / (whole || 1)).toFixed(1);
  return {
    f1: percent(2 * sum('exact'), sum('gold') + sum('found')),
    sound: percent(sum('sound'), sum('found')),
    confident: percent(sum('confident'), sum('found')),
    confidentSound: percent(sum('confidentSound'), sum('confident')),
  };
}
