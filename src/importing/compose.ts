// An episode's two tracks, from the one or two files that it is made of.
import type { Cue, CueKind } from '../model/cue';
import type { Episode } from '../model/episode';
import { bySide, type Pair } from '../model/pair';
import type { Content } from './heap';

const cuesIn = ({ tracks }: Content, language: string): readonly Cue[] =>
  tracks.find((track) => track.language === language)?.cues ?? [];

/** `contents` is one bilingual file, or side 0's file and side 1's. */
export function compose(contents: readonly Content[], languages: Pair<string>): Pick<Episode, 'tracks' | 'aside'> {
  const tracks = bySide((side) => {
    const source = Math.min(side, contents.length - 1);
    return cuesIn(contents[source], languages[side]).map((cue) => ({ ...cue, source }));
  });

  const aside: Episode['aside'] = {};
  const count = (kind: CueKind, events: number) => (aside[kind] = (aside[kind] ?? 0) + events);
  for (const [source, content] of contents.entries()) {
    for (const [kind, events] of Object.entries(content.asideCounts)) count(kind as CueKind, events);
    const used = contents.length === 1 ? languages : [languages[source]];
    for (const { language, cues } of content.tracks)
      if (!used.includes(language)) for (const cue of cues) count(cue.kind, 1);
  }
  return { tracks, aside };
}
