// Episodes with gold alignments: the product's own cues, each labelled with the gold group that it belongs to.
// docs/aligner.md gives the layout of the data folder.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Texts } from '../../src/align/aligner';
import { isPair, type Group } from '../../src/align/lattice/lattice';
import { extract } from '../../src/extract';
import type { Cue, Span } from '../../src/model/cue';
import { bySide, SIDES, type Pair } from '../../src/model/pair';

const LANGUAGES = ['zh', 'ja'] as const;
type ByLanguage<T> = Record<(typeof LANGUAGES)[number], T>;

interface GoldCue extends Span {
  readonly text: string;
  readonly speech: boolean;
}

interface Gold {
  readonly series: string;
  readonly kind: string;
  readonly groups: readonly ByLanguage<number[]>[];
}

/** Labels that are no pair's number. The gold does not know about the first; the last is a sign, a song or the like. */
export const [UNSURE, ALONE, NOT_SPEECH] = [-1, -2, -3];

export interface Labelled extends Texts {
  readonly name: string;
  readonly series: string;
  readonly kind: string;
  readonly bilingual: boolean;
  /** The tracks hold sentences, as the aligner makes them where both punctuate. */
  readonly bySentence?: boolean;
  readonly labels: Pair<readonly number[]>;
  /** How many cues each gold pair has, counting any that extraction lost. */
  readonly sizes: readonly number[];
}

/** Gold pairs that have become one, since a cue holds a part of each (union-find). */
export class JoinedPairs {
  private readonly parents: number[];

  constructor(count: number) {
    this.parents = Array.from({ length: count }, (_, label) => label);
  }

  /** The label that stands for all that this one is joined to. */
  find(label: number): number {
    return label < 0 || this.parents[label] === label ? label : this.find(this.parents[label]);
  }

  join(label: number, to: number): void {
    this.parents[this.find(label)] = this.find(to);
  }
}

const TIME_SLACK = 10;

/** The gold cue shown at the same time with most of the same characters, and by preference one not yet found. */
function locate({ time, text }: Cue, gold: readonly GoldCue[], found: Set<number>): number {
  let [best, bestFit] = [-1, -1];
  for (const [index, other] of gold.entries()) {
    if (Math.abs(other.start - time!.start) > TIME_SLACK || Math.abs(other.end - time!.end) > TIME_SLACK) continue;
    const [a, b] = [text, other.text].map((line) => new Set(line.normalize('NFKC').replace(/\(.*?\)|\P{L}/gu, '')));
    const shared = [...a].filter((letter) => b.has(letter)).length / (a.size + b.size || 1);
    const fit = shared + 1e-3 * +other.speech + 1e-4 * +!found.has(index);
    if (fit > bestFit) [best, bestFit] = [index, fit];
  }
  found.add(best);
  return best;
}

function readEpisode(folder: string): Labelled {
  const gold: Gold & ByLanguage<GoldCue[]> = JSON.parse(readFileSync(join(folder, 'gold.json'), 'utf8'));
  const names = readdirSync(folder).filter((name) => name !== 'gold.json');
  const found = names.flatMap((name) => extract(name, readFileSync(join(folder, name))).tracks);
  found.sort((a, b) => b.dialogue - a.dialogue);
  const tracks = bySide((side) => found.find(({ language }) => language === LANGUAGES[side])?.cues ?? []);
  const pairs = gold.groups.filter(({ zh, ja }) => zh.length && ja.length);
  const labels = bySide((side) => {
    const language = LANGUAGES[side];
    const byGoldCue = gold[language].map(({ speech }): number => (speech ? UNSURE : NOT_SPEECH));
    for (const group of gold.groups) for (const cue of group[language]) byGoldCue[cue] = ALONE;
    pairs.forEach((pair, number) => pair[language].forEach((cue) => (byGoldCue[cue] = number)));
    const located = new Set<number>();
    return tracks[side].map((cue) => byGoldCue[locate(cue, gold[language], located)] ?? NOT_SPEECH);
  });
  const sizes = pairs.map(({ zh, ja }) => zh.length + ja.length);
  const about = { name: basename(folder), series: gold.series, kind: gold.kind, bilingual: names.length === 1 };
  return { ...about, tracks, languages: LANGUAGES, labels, sizes };
}

/** The folders, at any depth, that hold a file of this name. */
export const goldFolders = (root: string, name = 'gold.json'): string[] =>
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === name)
    .map((path) => join(root, dirname(path)))
    .sort();

export const readGold = (root: string): Labelled[] => goldFolders(root).map(readEpisode);

export const labelsIn = ({ labels }: Labelled, cues: Group): number[] =>
  SIDES.flatMap((side) => cues[side].map((cue) => labels[side][cue]));

/** Returns the test of whether the gold allows a group of cues: one whole pair, or cues that it says nothing about. */
export function agreement(episode: Labelled): (cues: Group) => boolean {
  const members = new Map<number, [number, number]>();
  for (const side of SIDES) {
    for (const label of episode.labels[side]) {
      if (!members.has(label)) members.set(label, [0, 0]);
      members.get(label)![side]++;
    }
  }
  return (cues) => {
    const [label, ...others] = labelsIn(episode, cues);
    const sizes = members.get(label)!;
    if (!isPair(cues)) return label < 0 || sizes.includes(0);
    if (label < 0) return [label, ...others].every((each) => each === UNSURE || each === NOT_SPEECH);
    return others.every((other) => other === label) && others.length + 1 === sizes[0] + sizes[1];
  };
}
