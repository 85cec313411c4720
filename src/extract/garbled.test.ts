import { expect, test } from 'vitest';
import { isGarbled } from '../languages/garbled';
import { extract } from '.';
import { JA, read, srt, ZH } from './testing';

const misread = (texts, encoding) => srt(...texts.map((text) => new TextDecoder(encoding).decode(Buffer.from(text))));

test.each(['windows-1252', 'gbk', 'shift_jis', 'big5', 'euc-kr', 'windows-1251'])(
  'UTF-8 that was once read as %s',
  (encoding) => {
    for (const texts of [ZH, JA]) expect(read(misread(texts, encoding)).garbled).toBe(true);
  },
);

test('Korean and Russian in their own code pages are neither garbled nor Chinese', () => {
  const languageIn = (name, hex) => {
    const { tracks, garbled } = extract(
      name,
      Buffer.concat([Buffer.from(srt('').trimEnd() + '\n'), Buffer.from(hex, 'hex')]),
    );
    return garbled ? undefined : tracks[0].language;
  };
  expect(
    languageIn('a.srt', 'bfc0b4c3c0ba20b3afbebeb0a120c1a4b8bb20c1c1b3d7bfe420b0b0c0cc20c7d0b1b3bfa120b0a9bdc3b4d9'),
  ).toBe('ko');
  expect(
    languageIn(
      'a.ru.srt',
      'd1e5e3eee4edff20f5eef0eef8e0ff20efeee3eee4e02c20efeee9e4b8ec20e2ece5f1f2e520e220f8eaeeebf32c20e5f1ebe820f5eef7e5f8fc',
    ),
  ).toBe('ru');
});

test('verse with none of the everyday words is not garbled', () => {
  const verse = ['春江花夜静无声', '远树含烟鸟自鸣', '独坐高楼听落叶', '孤舟万里送归程', '寒灯照壁思乡切'];
  expect(read(srt(...verse)).garbled).toBe(false);
});

test('a lost character that opens a line is a lost letter only before a Latin word', () => {
  const lines = ['\ufffdmile is here.', '\ufffd demain.', '\ufffdQuieres venir?', '\ufffdもしもし'];
  expect(lines.map(isGarbled)).toEqual([true, true, true, false]);
});
