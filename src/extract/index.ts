import { checkCues } from '../formats/limits';
import { readFile } from '../formats/read';
import { areGarbled } from '../languages/garbled';
import type { CueKind } from '../model/cue';
import type { Extraction, ExtractOptions, Request } from './extraction';
import { languageOfFileName } from './names';
import { extractProse } from './prose';
import { spread } from './sample';
import { extractSubtitles } from './subtitles';

export type { Aside, Extraction, ExtractOptions, StyleSummary, Track } from './extraction';

const SAMPLED = 100;

/** The starts of texts from all through a file. */
const sampleOf = (entries: readonly { text: string }[]): string[] =>
  spread(entries, SAMPLED).map(({ text }) => text.slice(0, 200));

/** One file's cues by language. Throws a `Problem` that gives the cause; the caller names the file. */
export function extract(
  name: string,
  bytes: Uint8Array,
  { encoding, choices, source = 0 }: ExtractOptions = {},
): Extraction {
  const content = readFile(name, bytes, encoding);
  const kept = new Map(
    choices?.kept?.filter((choice) => choice.source === source).map((choice) => [choice.event, choice]),
  );
  const request: Request = { hint: languageOfFileName(name), choices, source, kept };
  const extracted =
    'events' in content ? extractSubtitles(content.events, request) : extractProse(content.paragraphs, request);
  const { tracks, aside } = extracted;
  for (const { cues } of tracks) checkCues(cues.length);

  const asideCounts: Partial<Record<CueKind, number>> = {};
  for (const { kind } of aside) asideCounts[kind] = (asideCounts[kind] ?? 0) + 1;
  return {
    format: content.format,
    encoding: content.encoding,
    garbled: areGarbled(sampleOf('events' in content ? content.events : content.paragraphs)),
    tracks: tracks.toSorted((a, b) => b.dialogue - a.dialogue || b.cues.length - a.cues.length),
    aside,
    asideCounts,
    get styles() {
      return extracted.styles;
    },
    unreadable: content.unreadable,
  };
}
