// A file's cues wait between reading and aligning as bytes: a tenth of the memory that objects take, quick to send to
// a thread, and holding on to none of the file's own text.
import { deflateSync, inflateSync } from 'fflate';
import type { Extraction } from '../extract';
import type { Cue } from '../model/cue';

/** What an episode needs of an extraction. */
export interface EpisodeContent extends Pick<Extraction, 'asideCounts'> {
  readonly tracks: readonly { readonly language: string; readonly cues: readonly Cue[] }[];
}

export interface PackedContent {
  readonly bytes: Uint8Array;
  readonly isDeflated: boolean;
}

export const cuesIn = ({ tracks }: EpisodeContent, language: string): readonly Cue[] =>
  tracks.find((track) => track.language === language)?.cues ?? [];

/** A cue's traits, such as its style, are the same for many cues, and are written once. */
type PackedCue = [traits: number, event: number, text: string, start?: number, end?: number, raw?: string];

interface Packed extends Pick<EpisodeContent, 'asideCounts'> {
  readonly traits: Omit<Cue, 'event' | 'text'>[];
  readonly tracks: { readonly language: string; readonly cues: PackedCue[] }[];
}

export function packContent({ tracks, asideCounts }: EpisodeContent, isDeflated: boolean): PackedContent {
  const traits: Packed['traits'] = [];
  const places = new Map<string, number>();
  function packCue({ event, text, time, raw, ...own }: Cue): PackedCue {
    const key = JSON.stringify(own);
    if (!places.has(key)) places.set(key, traits.push(own) - 1);
    return [places.get(key)!, event, text, time?.start, time?.end, raw];
  }
  const packedTracks = tracks.map(({ language, cues }) => ({ language, cues: cues.map(packCue) }));
  const bytes = new TextEncoder().encode(
    JSON.stringify({ asideCounts, traits, tracks: packedTracks } satisfies Packed),
  );
  return { bytes: isDeflated ? deflateSync(bytes, { level: 1 }) : bytes, isDeflated };
}

export function unpackContent({ bytes, isDeflated }: PackedContent): EpisodeContent {
  const { asideCounts, traits, tracks }: Packed = JSON.parse(
    new TextDecoder().decode(isDeflated ? inflateSync(bytes) : bytes),
  );
  // JSON has written null for what a cue lacks.
  const unpackCue = ([place, event, text, start, end, raw]: PackedCue): Cue =>
    Object.assign(
      typeof start === 'number' ? { event, text, time: { start, end: end! } } : { event, text },
      traits[place],
      typeof raw === 'string' ? { raw } : undefined,
    );
  return { asideCounts, tracks: tracks.map(({ language, cues }) => ({ language, cues: cues.map(unpackCue) })) };
}
