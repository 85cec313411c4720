import { shareOf } from '../base/collections';
import { digest } from '../base/hash';
import { extract, type Track } from '../extract';
import { packContent, type PackedContent } from './content';
import type { FileFacts, TrackFacts } from './file';
import { namingOf } from './names';
import { fingerprintOf } from './pairing/duplicates';

/** Against the main language's dialogue. Bilingual files come near 1; the songs of a fansub stay under 0.2. */
const LEAST_TRACK_SHARE = 0.35;
/** Closed captions name a speaker in at least this share of their cues. */
const LEAST_LABELLED = 0.05;

function describeTracks(tracks: readonly Track[]): Map<string, TrackFacts> {
  // A file of songs alone is worth aligning too.
  const weight = (track: Track) => (tracks[0].dialogue ? track.dialogue : track.cues.length);
  const main = tracks.filter((track) => weight(track) >= LEAST_TRACK_SHARE * weight(tracks[0]));
  return new Map(
    main.map(({ language, cues, dialogue, converted }) => {
      const duration = (cues.at(-1)?.time?.end ?? 0) - (cues[0].time?.start ?? 0);
      const opening = /^.{1,20}/u.exec((cues.find(({ text }) => text.length > 5) ?? cues[0]).text)![0];
      const isCaptions = shareOf(cues, ({ speaker }) => speaker) >= LEAST_LABELLED;
      const fingerprint = fingerprintOf(cues, language);
      return [language, { dialogue, converted, isCaptions, duration, opening, fingerprint }];
    }),
  );
}

/** The one time that an import reads a file. */
export async function scanFile(
  path: string,
  bytes: Uint8Array<ArrayBuffer>,
  options: { readonly encoding?: string; readonly deflate: boolean },
): Promise<{ facts: FileFacts; content: PackedContent }> {
  const extraction = extract(path, bytes, { encoding: options.encoding });
  const { format, encoding, garbled, unreadable, tracks } = extraction;
  const facts = {
    format,
    encoding,
    garbled,
    unreadable,
    hash: await digest(bytes),
    naming: namingOf(path),
    timed: tracks.some(({ cues }) => cues[0].time),
    tracks: describeTracks(garbled ? [] : tracks),
  };
  return { facts, content: packContent(extraction, options.deflate) };
}
