// A file's cues wait between reading and aligning as bytes: a tenth of the memory that objects take, quick to send to
// a thread, and holding on to none of the file's own text.
import { deflateSync, inflateSync } from 'fflate';
import type { Extraction } from '../extract';
import type { Cue } from '../model/cue';

/** What an episode needs of an extraction. */
export interface EpisodeContent extends Pick<Extraction, 'asideCounts'> {
  readonly tracks: readonly { readonly language: string; readonly cues: readonly Cue[] }[];
}

/** JSON, as it is or deflated. */
export type PackedContent = string | Uint8Array;

export const cuesIn = ({ tracks }: EpisodeContent, language: string): readonly Cue[] =>
  tracks.find((track) => track.language === language)?.cues ?? [];

type Traits = Omit<Cue, 'event' | 'text' | 'time' | 'raw'>;

/** What the file says, as the parts between which it has the cue's text. */
type PackedRaw = string[];

/** A column for each field, with null for what a cue lacks. */
interface PackedTrack {
  readonly language: string;
  /** Places in the file's list. */
  readonly traits: number[];
  readonly events: number[];
  readonly texts: string[];
  readonly starts: (number | null)[];
  readonly ends: (number | null)[];
  readonly raws: (PackedRaw | null)[];
}

interface Packed extends Pick<EpisodeContent, 'asideCounts'> {
  /** A cue's traits, such as its style, are the same for many cues, and are written once. */
  readonly traits: Traits[];
  readonly tracks: PackedTrack[];
}

/** Of the traits that a file gives its cues. */
function keyOf({ kind, style = '', speaker = '', line = -1, newSpeaker, turn, continues, top, gaiji }: Cue): string {
  const flags = (newSpeaker ? 1 : 0) | (turn ? 2 : 0) | (continues ? 4 : 0) | (top ? 8 : 0) | (gaiji ? 16 : 0);
  return `${kind} ${flags} ${line} ${style}\n${speaker}`;
}

const traitsOf = ({ event: _event, text: _text, time: _time, raw: _raw, ...traits }: Cue): Traits => traits;

export function packContent({ tracks, asideCounts }: EpisodeContent, isDeflated: boolean): PackedContent {
  const traits: Traits[] = [];
  const places = new Map<string, number>();
  function placeOf(cue: Cue): number {
    const key = keyOf(cue);
    let place = places.get(key);
    if (place === undefined) places.set(key, (place = traits.push(traitsOf(cue)) - 1));
    return place;
  }
  const packedTracks = tracks.map(({ language, cues }) => ({
    language,
    traits: cues.map(placeOf),
    events: cues.map(({ event }) => event),
    texts: cues.map(({ text }) => text),
    starts: cues.map(({ time }) => time?.start ?? null),
    ends: cues.map(({ time }) => time?.end ?? null),
    raws: cues.map(({ raw, text }) => raw?.split(text) ?? null),
  }));
  const json = JSON.stringify({ asideCounts, traits, tracks: packedTracks } satisfies Packed);
  return isDeflated ? deflateSync(new TextEncoder().encode(json), { level: 1 }) : json;
}

function unpackTrack({ traits: places, events, texts, starts, ends, raws }: PackedTrack, traits: Traits[]): Cue[] {
  return texts.map((text, at) => {
    const event = events[at];
    const start = starts[at];
    const raw = raws[at];
    const own = start === null ? { event, text } : { event, text, time: { start, end: ends[at]! } };
    const cue: Traits & typeof own & { raw?: string } = Object.assign(own, traits[places[at]]);
    if (raw !== null) cue.raw = raw.join(text);
    return cue;
  });
}

export function unpackContent(content: PackedContent): EpisodeContent {
  const json = typeof content === 'string' ? content : new TextDecoder().decode(inflateSync(content));
  const { asideCounts, traits, tracks }: Packed = JSON.parse(json);
  return { asideCounts, tracks: tracks.map((own) => ({ language: own.language, cues: unpackTrack(own, traits) })) };
}
