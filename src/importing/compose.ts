// An episode's two tracks, from the one or two files that it is made of.
import { shareOf } from '../base/collections';
import type { Cue, CueKind } from '../model/cue';
import type { Episode } from '../model/episode';
import { bySide, otherSide, type Pair, type Side } from '../model/pair';
import { cuesIn, type EpisodeContent } from './content';

const isLyric = ({ kind }: Cue): boolean => kind === 'lyric';

const lettersIn = (text: string): string => text.replace(/\P{L}/gu, '');

/** Every run of three letters. */
function triplesOf(text: string): string[] {
  const letters = lettersIn(text);
  return Array.from({ length: letters.length - 2 }, (_, at) => letters.slice(at, at + 3));
}

/** A fansub often has its songs in both languages, and captions often lack them. */
function borrowedBy(side: Side, contents: readonly EpisodeContent[], languages: Pair<string>): Cue[] {
  const lender = contents[otherSide(side)];
  const offered = cuesIn(lender, languages[side]).filter(isLyric);
  const own = cuesIn(contents[side], languages[side]);
  const isWanted = own[0]?.time && own.filter(isLyric).length < offered.length / 2;
  if (!isWanted || !cuesIn(lender, languages[otherSide(side)]).some(isLyric)) return [];
  // Captions may have some of the songs, cut into other lines.
  const held = lettersIn(own.map(({ text }) => text).join(''));
  return offered.filter(({ text }) => shareOf(triplesOf(text), (triple) => held.includes(triple)) < 0.7);
}

/** `contents` is one bilingual file, or side 0's file and side 1's. */
export function compose(
  contents: readonly EpisodeContent[],
  languages: Pair<string>,
): Pick<Episode, 'tracks' | 'aside'> {
  const used = new Set<Cue>();
  // With a spread, V8 would give each cue a shape of its own, which slows everything that reads it.
  const from = (source: number, cues: readonly Cue[], traits?: Partial<Cue>): Cue[] =>
    cues.map((cue) => used.add(cue) && Object.assign({}, cue, { source }, traits));

  const tracks = bySide((side) => {
    if (contents.length === 1) return from(0, cuesIn(contents[0], languages[side]));
    const own = from(side, cuesIn(contents[side], languages[side]));
    const borrowed = from(otherSide(side), borrowedBy(side, contents, languages), { borrowed: true });
    return borrowed.length ? [...own, ...borrowed].sort((a, b) => a.time!.start - b.time!.start) : own;
  });

  const aside: Episode['aside'] = {};
  const count = (kind: CueKind, events: number) => (aside[kind] = (aside[kind] ?? 0) + events);
  for (const { asideCounts, tracks: all } of contents) {
    for (const [kind, events] of Object.entries(asideCounts)) count(kind as CueKind, events);
    for (const cue of all.flatMap(({ cues }) => cues)) if (!used.has(cue)) count(cue.kind, 1);
  }
  return { tracks, aside };
}
