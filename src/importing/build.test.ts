import { expect, test } from 'vitest';
import { pairsOf } from '../corpus/pairs';
import { ass, JA, spoken, srt, ZH } from '../extract/testing';
import { isDoubtful } from '../model/row';
import { cellText } from '../model/text';
import { sampleFiles } from './sample';
import { episodesOf, fileOf } from './testing';

test('the sample has a few rows to mend, and a sentence in two rows', async () => {
  const [episode] = (await episodesOf(sampleFiles())).episodes;
  const { rows, clock } = episode;
  expect(clock[0].shift / 1000).toBeCloseTo(-9.8, 0);
  expect(rows.filter(isDoubtful).map(({ state }) => state.reason)).toEqual(['length', 'unrelated', 'unequal']);
  expect(pairsOf(episode, {}).pairs.map(({ texts }) => texts[1])).toContain('うちの店は 毎朝４時から 準備を始めるんだ');
  expect(rows.some(({ cells }) => cellText(episode.tracks, cells[1]) === '準備を始めるんだ')).toBe(true);
});

test('a fansub lends its songs’ Japanese to captions that lack them', async () => {
  const song = (style, texts) =>
    texts.map((text, at) => `Dialogue: 0,0:00:0${3 * at}.00,0:00:0${3 * at + 2}.50,${style},,0,0,0,,${text}`);
  const [chinese, japanese] = sampleFiles();
  const lyrics = [
    ...song('OP_CN', ['清晨的风吹过坡道', '今天也要向前走']),
    ...song('OP_JP', ['朝の風が坂道を吹く', '今日も前へ歩こう']),
  ];
  const [episode] = (
    await episodesOf([fileOf(chinese.path, `${await chinese.blob.text()}${lyrics.join('\n')}`), japanese])
  ).episodes;
  expect(episode.rows.slice(0, 2).map(({ cells }) => cells.map((cell) => cellText(episode.tracks, cell)))).toEqual([
    ['清晨的风吹过坡道', '朝の風が坂道を吹く'],
    ['今天也要向前走', '今日も前へ歩こう'],
  ]);
});

test('a line that the captions have, even in two cues, is not lent', async () => {
  const [sung, unsung] = ['朝の風が坂道を吹く', '今日も前へ歩こう'];
  const songs = [spoken('OP_CN', ['清晨的风吹过坡道', '今天也要向前走'], 30), spoken('OP_JP', [sung, unsung], 30)];
  const files = [fileOf('a', ass(spoken('Default', ZH), songs)), fileOf('b', srt(...JA, '朝の風が', '坂道を吹く'))];
  const [{ tracks }] = (await episodesOf(files)).episodes;
  expect(tracks[1].filter(({ borrowed }) => borrowed).map(({ text }) => text)).toEqual([unsung]);
});
