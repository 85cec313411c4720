// One caption written as several events: a row each, a slice of time each, or with a bracket across two.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cue, cuesOf, JA, jaOf, read, srt, textsOf, vtt, ZH, zhOf } from './testing';

test.each([
  ['line:-1', 'line:-2'],
  ['', 'line:-2'],
  ['line:-9', 'line:-10'],
  ['line:14', 'line:13'],
  ['line:85%,end', 'line:78%,end'],
])('rows at %s and %s are one cue, read from the top', (lower, upper) => {
  expect(cuesOf(vtt(cue(1, 3, '卵があるよ', lower), cue(1.004, 3.004, '冷蔵庫に', upper)))).toMatchObject([
    { text: '冷蔵庫に\n卵があるよ', time: { start: 1000 } },
  ]);
});

test('rows that stand apart, or are in two voices or languages, stay cues of their own', () => {
  const rows = (lower, upper, line) => vtt(cue(1, 3, lower, 'line:-1'), cue(1, 3, upper, line));
  expect(jaOf(rows(JA[1], JA[0], 'line:0'))).toEqual([JA[0], JA[1]]);
  expect(jaOf(rows(`<v 母>${JA[1]}`, `<v 健太>${JA[0]}`, 'line:-2'))).toEqual([JA[0], JA[1]]);
  expect(jaOf(rows(JA[1], JA[0], 'line:-2 position:10%'))).toEqual([JA[0], JA[1]]);
  const both = JA.map((ja, at) => [ZH[at], ja].map((text, row) => cue(at * 3, at * 3 + 2, text, `line:-${row + 1}`)));
  expect(textsOf(read(vtt(both)))).toEqual({ ja: JA, zh: ZH });
});

describe('time slices', () => {
  const timed = (...cues) => cuesOf(vtt(cues)).map(({ time, text }) => `${time.start}-${time.end} ${text}`);
  const overlap = [cue(1.1, 2.1, JA[0]), cue(2.1, 3.1, JA[0]), cue(2.1, 3.1, JA[1]), cue(3.1, 4.1, JA[1])];
  const whole = [`1100-3100 ${JA[0]}`, `2100-4100 ${JA[1]}`];

  test('each speaker has one cue', () => expect(timed(overlap)).toEqual(whole));

  test('a sliver is part of its caption', () => {
    expect(timed(overlap, cue(4.1, 4.2, JA[1]))).toEqual([whole[0], `2100-4200 ${JA[1]}`]);
  });

  test('where captions seldom touch, two may end together', () => {
    const others = [...JA, ...JA].map((text, at) => cue(10.1 + at * 3, 12.1 + at * 3, text));
    expect(timed(overlap.slice(0, 3), others).slice(0, 2)).toEqual([whole[0], `2100-3100 ${JA[1]}`]);
  });

  test('a line that is said twice stays, in a sliced file too', () => {
    expect(timed(overlap, cue(5.1, 6.1, '待て！'), cue(6.1, 7.1, '待て！'))).toHaveLength(4);
    expect(timed(cue(5.1, 6.1, '待て！'), cue(6.1, 7.1, '待て！'), cue(6.1, 7.1, JA[0]))).toHaveLength(3);
  });

  test('any overlapping captions come back from their slices', () => {
    const span = fc.tuple(fc.nat(8), fc.integer({ min: 1, max: 5 }));
    const property = fc.property(fc.array(span, { minLength: 1, maxLength: 3 }), (spans) => {
      const lines = spans.map(([from, length], at) => ({ from: from + 10, to: from + 10 + length, text: JA[at + 2] }));
      const edges = [...new Set(lines.flatMap(({ from, to }) => [from, to]))].sort((a, b) => a - b);
      const slices = edges.flatMap((edge, at) =>
        lines
          .filter(({ from, to }) => from <= edge && edge < to)
          .map(({ text }) => cue(edge + 0.1, edges[at + 1] + 0.1, text)),
      );
      const wanted = lines.map(({ from, to, text }) => `${from}100-${to}100 ${text}`);
      expect(timed(overlap, slices).sort()).toEqual([...whole, ...wanted].sort());
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('a bracket that closes in the next cue', () => {
  test.each([
    [['（遠くで鳴る', '教会の鐘の音）'], []],
    [['[遠くで鳴る', '教会の鐘の音]'], []],
    [['（遠くで鳴る→', '教会の鐘の音）'], []],
    [
      ['ただいま （玄関のドアが', '閉まる音）おかえり'],
      ['ただいま', 'おかえり'],
    ],
    [['（母）ただいま', '（子どもたちが', '庭で騒いでいる）'], ['ただいま']],
    [
      ['（あいつは いったい', 'どこへ行ったんだ？）'],
      ['あいつは いったい', 'どこへ行ったんだ？'],
    ],
  ])('%j', (texts, said) => expect(jaOf(srt(...JA, ...texts))).toEqual([...JA, ...said]));

  test('in Chinese', () => expect(zhOf(srt(...ZH, '（远处传来', '教堂的钟声）'))).toEqual(ZH));
});
