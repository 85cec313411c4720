// Writes Matroska, for tests and benchmarks that cannot count on a video tool.
import { zlibSync } from 'fflate';

export interface MadeUpTrack {
  readonly codec: string;
  readonly header?: string;
  readonly zlib?: boolean;
  readonly blocks: readonly { readonly start: number; readonly duration: number; readonly text: string }[];
}

const CLUSTER_MILLISECONDS = 5000;
const FRAMES_A_CLUSTER = 120;

const bytesOf = (value: number, length: number): Buffer =>
  Buffer.from(value.toString(16).padStart(2 * length, '0'), 'hex');

function element(id: string, ...parts: (Uint8Array | string | number)[]): Buffer {
  const content = Buffer.concat(parts.map((part) => (typeof part === 'number' ? bytesOf(part, 4) : Buffer.from(part))));
  return Buffer.concat([Buffer.from(`${id}01`, 'hex'), bytesOf(content.length, 7), content]);
}

const blockHead = (track: number, time: number): Buffer => Buffer.from([0x80 | track, time >> 8, time & 255, 0]);

/** A video's bytes, a cluster at a time: 24 frames a second of `frameBytes` each, until the last subtitle. */
export function* madeUpVideo(tracks: readonly MadeUpTrack[], frameBytes = 10): Generator<Buffer> {
  const entries = [{ codec: 'V_MPEG4/ISO/AVC', blocks: [] }, ...tracks].map(
    ({ codec, header, zlib }: MadeUpTrack, at) =>
      element(
        'ae',
        element('d7', at + 1),
        element('86', codec),
        header ? element('63a2', header) : '',
        zlib ? element('6d80', element('6240', element('5034'))) : '',
      ),
  );
  yield element('1a45dfa3', element('4282', 'matroska'));
  yield Buffer.from('1853806701ffffffffffffff', 'hex');
  yield element('1654ae6b', ...entries);

  const frames = Buffer.concat(
    Array(FRAMES_A_CLUSTER).fill(element('a3', blockHead(1, 0), Buffer.alloc(frameBytes, 7))),
  );
  const last = Math.max(0, ...tracks.flatMap(({ blocks }) => blocks.map(({ start }) => start)));
  for (let time = 0; time <= last; time += CLUSTER_MILLISECONDS) {
    const groups = tracks.flatMap(({ blocks, zlib }, at) =>
      blocks
        .filter(({ start }) => start >= time && start < time + CLUSTER_MILLISECONDS)
        .map(({ start, duration, text }) => {
          const block = element('a1', blockHead(at + 2, start - time), zlib ? zlibSync(Buffer.from(text)) : text);
          return element('a0', block, element('9b', duration));
        }),
    );
    yield element('1f43b675', element('e7', time), frames, ...groups);
  }
}
