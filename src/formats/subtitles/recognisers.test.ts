import { expect, test } from 'vitest';
import { readFile } from '../read';

function read(name, text) {
  const { events, unreadable } = readFile(name, Buffer.from(text));
  return {
    cues: events.map(({ time, text }) => [time.start, time.end, text]),
    faults: unreadable.map(({ line }) => line),
  };
}

const CUES = [
  [10_250, 13_500, '今天的天气真好啊'],
  [15_250, 18_500, '走吧, 去图书馆'],
];

test.each([';', '|', '\t'])('decimal commas stay in their times between %j', (delimiter) => {
  for (const clock of ['', '00:00:']) {
    const rows = `start;end;text\n@10,25;@13,5;${CUES[0][2]}\n@15,25;@18,5;${CUES[1][2]}\n`;
    expect(read('a.csv', rows.replaceAll(';', delimiter).replaceAll('@', clock))).toEqual({ cues: CUES, faults: [] });
  }
});

test('a row with no start or no text is reported', () => {
  const rows = 'start,end,text\n1.5,2,你好\n,,没有时间\n3,4,\n5,6,再见\n,8,没有开始\n9,10,走吧\n11,12,好的\n';
  expect(read('a.csv', rows).faults).toEqual([3, 4, 6]);
});

test('a segment with no start or no text is reported, and joins no other', () => {
  const segments = [
    { start: 10.25, end: 13.5, text: CUES[0][2] },
    { start: null, end: 14, text: '没有时间' },
    { start: 14, end: 15 },
    { start: 15.25, end: 18.5, text: CUES[1][2] },
  ];
  expect(read('a.json', JSON.stringify({ segments }))).toEqual({ cues: CUES, faults: [2, 3] });
});
