import fc from 'fast-check';
import { expect, test } from 'vitest';
import { madeUpVideo } from '../../../scripts/samples/video';
import { extract } from '../../extract';
import { opened } from './testing';

const video = (tracks, frameBytes?) => Buffer.concat([...madeUpVideo(tracks, frameBytes)]);
const cuesOf = (text) =>
  extract('', Buffer.from(text)).tracks[0].cues.map(({ time, text }) => [time.start, time.end, text]);
const refused = (pattern) => ({ in: { refused: expect.stringMatching(pattern) } });

const ASS = {
  codec: 'S_TEXT/ASS',
  header:
    '[Script Info]\n\n[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n',
  blocks: [
    { start: 1000, duration: 1500, text: '1,0,Default,,0,0,0,,{\\i1}这个箱子,放哪儿' },
    { start: 7250, duration: 2000, text: '0,0,Default,,0,0,0,,放在卧室吧' },
  ],
};

test('gives each text track as a file, from a video of several windows', async () => {
  const srt = { codec: 'S_TEXT/UTF8', blocks: [{ start: 1100, duration: 900, text: 'この箱\nどこに置く？' }] };
  const files = await opened(video([ASS, { codec: 'S_HDMV/PGS', blocks: srt.blocks }, srt], 50_000));
  expect(Object.keys(files)).toEqual(['in/track2.ass', 'in/track4.srt']);
  expect(Object.values(files).map(cuesOf)).toEqual([
    [
      [1000, 2500, '这个箱子,放哪儿'],
      [7250, 9250, '放在卧室吧'],
    ],
    [[1100, 2000, 'この箱\nどこに置く？']],
  ]);
});

test('WebVTT as ffmpeg writes it', async () => {
  const track = { codec: 'D_WEBVTT/SUBTITLES', blocks: [{ start: 1100, duration: 900, text: 'id\nline:90%\nこの箱' }] };
  expect(Object.values(await opened(video([track]))).map(cuesOf)).toEqual([[[1100, 2000, 'この箱']]]);
});

test('times and texts come back, packed or not', async () => {
  const line = fc.record({
    gap: fc.integer({ min: 3000, max: 30_000 }),
    duration: fc.integer({ min: 500, max: 2900 }),
  });
  const codec = fc.constantFrom('S_TEXT/UTF8', 'S_TEXT/WEBVTT');
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 1 }), codec, fc.boolean(), async (lines, codec, zlib) => {
      let start = 0;
      const blocks = lines.map(({ gap, duration }, at) => ({
        start: (start += gap),
        duration,
        text: `これで${at}回目だ`,
      }));
      const [text] = Object.values(await opened(video([{ codec, zlib, blocks }])));
      expect(cuesOf(text)).toEqual(blocks.map(({ start, duration, text }) => [start, start + duration, text]));
    }),
    { numRuns: 30 },
  );
});

test('a damaged video gives files or a cause of ours', async () => {
  const whole = video([{ ...ASS, zlib: true }], 0).subarray(0, 600);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 4, max: 599 }), fc.nat(255), async (at, value) => {
      const bytes = Buffer.concat([whole, video([{ ...ASS, zlib: true }], 0).subarray(600)]).fill(value, at, at + 1);
      for (const found of Object.values(await opened(bytes))) expect(found.refused ?? '').not.toMatch(/went wrong/);
    }),
  );
});

test('names the cause when there is nothing to read', async () => {
  expect(await opened(video([]))).toEqual(refused(/no subtitle tracks/));
  expect(await opened(video([{ codec: 'S_VOBSUB', blocks: [] }]))).toEqual(refused(/picture-based.*OCR/));
  expect(await opened(video([ASS]).subarray(0, 2000))).toEqual(refused(/cut short/));
  expect(await opened('\0\0\0\x18ftypmp42')).toEqual(refused(/MKV videos only/));
});
