import { expect, test } from 'vitest';
import { srtOf } from '../../../scripts/samples/subtitles';
import { fileOf } from '../testing';
import { both, ja, LONG, planned, retold, revised, zh } from './testing';

const later = (lines, by) => lines.map((line) => ({ ...line, start: line.start + by }));
const sparse = (path, side) => fileOf(path, srtOf(LONG[0][side].filter((_, at) => at % 4 === 0)));
const captions = (path, label, length?) =>
  fileOf(
    path,
    srtOf(LONG[0][1].slice(0, length).map((line, at) => ({ ...line, text: `${at % 3 ? '' : label}${line.text}よ` }))),
  );

test('a compilation gives way to the episode, though its name fits better, and is no duplicate', async () => {
  const film = fileOf('A 01.zh.srt', srtOf([0, 1, 2].flatMap((at) => later(LONG[at][0], at * 700_000))));
  expect(await planned([film, zh('other.srt', 1), ja('A 01.ja.srt', 1)])).toMatchObject({
    pairs: ['other.srt + A 01.ja.srt'],
    left: { 'A 01.zh.srt': 'overlap' },
  });
  expect((await planned([film, ja('A 01.ja.srt', 1), ja('A 02.ja.srt', 2)])).pairs).toHaveLength(2);
});

test('scattered lines of an episode make no second one, whatever they are called', async () => {
  const parts = [sparse('A 01.zh.2.srt', 0), sparse('A 01.ja.2.srt', 1)];
  expect(await planned([...parts, zh('A 01.zh.srt', 1), ja('A 01.ja.srt', 1)])).toMatchObject({
    pairs: ['A 01.zh.srt + A 01.ja.srt'],
    left: { 'A 01.zh.2.srt': 'overlap', 'A 01.ja.2.srt': 'overlap' },
  });
  expect((await planned(parts)).pairs).toHaveLength(1);
});

test('a recap does not take an episode’s spare captions', async () => {
  const recap = fileOf('A Remix.srt', srtOf([...LONG[1][0].slice(0, 90), ...later(LONG[0][0].slice(90), 30_000)]));
  expect((await planned([both('A 01.srt', 1), ja('A 01.ja.srt', 1), recap])).pairs).toEqual(['A 01.srt']);
  const spare = captions('cc.srt', '');
  expect((await planned([recap, spare])).pairs).toHaveLength(1);
  for (const episode of [[both('A 01.srt', 1)], [zh('A 01.zh.srt', 1), ja('A 01.ja.srt', 1)]])
    expect((await planned([...episode, spare, recap])).left).toEqual({ 'cc.srt': 'covered', 'A Remix.srt': 'alone' });
});

test('a second translation is an episode of its own, and a revision is not', async () => {
  const files = [zh('A 01.srt', 1), ja('A 01.ja.srt', 1), retold('B 01.srt', 1), revised('v2/C 01.srt', 1)];
  expect(await planned(files)).toMatchObject({
    pairs: ['A 01.srt + A 01.ja.srt', 'B 01.srt + A 01.ja.srt'],
    titles: ['A/01', 'A/01 (2)'],
    left: { 'v2/C 01.srt': 'covered' },
  });
  expect((await planned([both('A 01.srt', 1), retold('B 01.srt', 1)])).pairs).toEqual([
    'A 01.srt',
    'B 01.srt + A 01.srt',
  ]);
});

test.each([
  ['whole captions', captions('cc 01.srt', '（太郎）'), 'A 01.srt + cc 01.srt'],
  ['captions that stop early', captions('cc 01.srt', '（太郎）', 115), 'A 01.srt'],
  ['another typed file', captions('cc 01.srt', ''), 'A 01.srt'],
])('a bilingual file’s own original against %s', async (_, separate, expected) => {
  expect((await planned([both('A 01.srt', 1), separate])).pairs).toEqual([expected]);
});
