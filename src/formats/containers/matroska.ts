// The text subtitle tracks of an MKV video. Pictures and sound are stepped over, never held.
import { Problem } from '../../base/errors';
import type { OnProgress } from '../../base/progress';
import type { InputFile } from '../../model/input';
import { unsigned, variableNumber, walk, type EbmlElement } from './ebml';
import { messages } from './messages';
import { isText, trackFile, type Block, type MatroskaTrack } from './track-file';

const ID = {
  segment: 0x18538067,
  info: 0x1549a966,
  timestampScale: 0x2ad7b1,
  tracks: 0x1654ae6b,
  trackEntry: 0xae,
  trackNumber: 0xd7,
  codec: 0x86,
  codecPrivate: 0x63a2,
  language: 0x22b59c,
  encodings: 0x6d80,
  encoding: 0x6240,
  encodingScope: 0x5032,
  compression: 0x5034,
  compressionAlgorithm: 0x4254,
  strippedHeader: 0x4255,
  cluster: 0x1f43b675,
  timestamp: 0xe7,
  blockGroup: 0xa0,
  block: 0xa1,
  simpleBlock: 0xa3,
  blockDuration: 0x9b,
};
const KNOWN = new Set(Object.values(ID));
const PARENTS = new Set([ID.segment, ID.info, ID.tracks, ID.encodings, ID.encoding]);
const ZLIB = 0;

const ascii = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 32)).replaceAll('\0', '');

/** The text tracks of a video as subtitle files, which may come to `room` bytes. */
export async function readMatroska(blob: Blob, room: number, onProgress: OnProgress): Promise<InputFile[]> {
  const tracks: MatroskaTrack[] = [];
  let [millisecondsPerTick, clusterTime] = [1, 0];
  let tracksComeLast = false;
  /** What the open block group has said so far, in whichever order. */
  let group: Partial<Block> = {};

  const textTrack = (number: number) => tracks.find((track) => track.number === number && isText(track));

  function choose({ id, size, head }: EbmlElement): 'enter' | 'read' | 'skip' | 'stop' {
    // An editor that needs more room for the tracks moves them behind the clusters, which must then be walked again.
    if (id === ID.cluster && !tracks.length) {
      tracksComeLast = true;
      return 'skip';
    }
    if (id === ID.cluster) return tracks.some(isText) ? 'enter' : 'stop';
    if (id === ID.tracks && tracks.length) return 'skip';
    if (id === ID.trackEntry) tracks.push({ number: 0, codec: '', language: '', blocks: [] });
    else if (id === ID.compression && tracks.length) tracks.at(-1)!.zlib = true;
    else if (id === ID.blockGroup) group = {};
    else if (!PARENTS.has(id)) {
      const isBlock = id === ID.block || id === ID.simpleBlock;
      if (!KNOWN.has(id) || (isBlock && !textTrack(variableNumber(head).value))) return 'skip';
      if (size <= blob.size && (room -= size) < 0) throw new Problem(messages.largeContent);
      return 'read';
    }
    return 'enter';
  }

  function read(id: number, content: Uint8Array<ArrayBuffer>): void {
    if (id === ID.timestampScale) millisecondsPerTick = unsigned(content) / 1e6;
    else if (id === ID.timestamp) clusterTime = unsigned(content);
    else if (id === ID.blockDuration) group.duration = unsigned(content) * millisecondsPerTick;
    else if (id === ID.block || id === ID.simpleBlock) {
      const { value: number, length } = variableNumber(content);
      const ticks = clusterTime + ((unsigned(content.subarray(length, length + 2)) << 16) >> 16);
      const block = { start: Math.max(0, ticks * millisecondsPerTick), bytes: content.subarray(length + 3) };
      textTrack(number)?.blocks.push(id === ID.block ? Object.assign(group, block) : block);
    } else if (tracks.length) describe(tracks.at(-1)!, id, content);
  }

  const visitor = { choose, read, reach: (position: number) => onProgress(position, blob.size) };
  await walk(blob, visitor);
  if (tracksComeLast && tracks.some(isText)) {
    for (const { blocks } of tracks) blocks.length = 0;
    await walk(blob, visitor);
  }
  if (!tracks.length) throw new Problem(messages.damagedVideo);
  if (!tracks.some(isText)) {
    throw new Problem(tracks.some(({ codec }) => codec.startsWith('S_')) ? messages.pictureTracks : messages.noTracks);
  }
  const files = tracks.filter((track) => isText(track) && track.blocks.length);
  if (!files.length) throw new Problem(messages.damagedVideo);
  return files.map((track) => trackFile(track, room / files.length));
}

function describe(track: MatroskaTrack, id: number, content: Uint8Array): void {
  if (id === ID.trackNumber) track.number = unsigned(content);
  else if (id === ID.codec) track.codec = ascii(content);
  else if (id === ID.language) track.language = ascii(content).replace(/\W/g, '');
  else if (id === ID.codecPrivate) track.header = content;
  else if (id === ID.encodingScope) track.packedHeader = (unsigned(content) & 2) > 0;
  else if (id === ID.compressionAlgorithm) track.zlib = unsigned(content) === ZLIB;
  else if (id === ID.strippedHeader) track.prefix = content;
}
