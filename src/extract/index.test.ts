import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extract } from '.';
import { MAX_CUES, MAX_STYLES } from '../formats/limits';
import { ass, read, spoken, srt, textsOf, ZH } from './testing';

const PARTS = [
  ...'你们好あア先a（）()《》♪➡-： {}',
  '\\N',
  '{\\pos(9,500)}',
  '{\\pos(70,500)}',
  '{\\p1}',
  '{\\k9}',
  '{\\fs9}',
  '注：',
  '說',
  'no yo ka',
];
const event = fc
  .tuple(
    fc.constantFrom('Default', '#Default', 'JP', 'OP~fx', '#OP~karaoke', 'Sign'),
    fc.nat(5),
    fc.constantFrom(0, 0.04, 2, 9),
    fc.array(fc.constantFrom(...PARTS), { maxLength: 6 }),
  )
  .map(([style, start, length, parts]) => `${style} ${start}-${start + length} ${parts.join('')}`);

test('every event is in a track or set aside, and every track is clean and in order', () => {
  fc.assert(
    fc.property(fc.array(event, { minLength: 1, maxLength: 40, size: 'max' }), (lines) => {
      const { tracks, aside, styles } = read(ass(lines));
      const accounted = new Set([...tracks.flatMap(({ cues }) => cues), ...aside].map((one) => one.event));
      expect(accounted).toEqual(new Set(lines.keys()));
      expect(styles.reduce((sum, { events }) => sum + events, 0)).toBe(lines.length);
      for (const { cues } of tracks) {
        expect(cues).toEqual(cues.toSorted((a, b) => a.time.start - b.time.start));
        for (const { text, kind } of cues) expect(`${kind} ${text}`).toMatch(/^(dialogue|lyric) \S([^]*\S)?$/);
      }
    }),
    { numRuns: 200 },
  );
});

test('a file whose times are all zero keeps its lines', () => {
  expect(textsOf(read(ass(ZH.map((text) => `Default 0-0 ${text}`))))).toEqual({ zh: ZH });
});

test('an SRT cue of no length is still speech', () => {
  expect(textsOf(read(srt(...ZH).replace('00:00:02,000', '00:00:00,000')))).toEqual({ zh: ZH });
});

test('styles are listed with counts and samples', () => {
  expect(read(ass('Sign 0-2 出口', spoken('Default', ZH), '#Default 0-2 草稿')).styles).toEqual([
    { style: 'Default', found: 'zh', kind: 'dialogue', events: 6, setAside: 1, samples: [ZH[0], ZH[2], ZH[4]] },
    { style: 'Sign', found: 'zh', kind: 'sign', events: 1, setAside: 1, samples: ['出口'] },
  ]);
});

test('too many styles are refused', () => {
  expect(() => read(ass(Array.from({ length: MAX_STYLES + 1 }, (_, at) => `S${at} 0-1 好`)))).toThrow(/2,000 styles/);
});

test('a file with too much to align is refused', () => {
  const text = Array.from({ length: MAX_CUES + 1 }, (_, at) => `这是第${at}句话。`).join('\n');
  expect(() => extract('long.txt', new TextEncoder().encode(text))).toThrow('more than 50,000 cues');
});
