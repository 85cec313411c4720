import { expect, test } from 'vitest';
import { linksIn, wordsOf } from '../../learning';
import { episodeOf } from '../../model/testing';
import { library } from '../../storage/library';
import { writeGlossary } from '../dictionary/translations';
import { addEpisode } from '../library/episodes';
import { lessonsInFiles } from './files';
import { teacherFor } from './teacher';

const ZH_JA = ['zh', 'ja'];
const linked = (learned, ...texts) => linksIn(learned, ZH_JA, texts).map((link) => wordsOf(link, texts).join('='));

test('a library teaches its glossary and its trusted pairs, and not its doubtful ones', async () => {
  const lines = ['我喜欢咖啡 = コーヒーが好き', '咖啡很苦 = コーヒーは苦い', '请给我咖啡 = コーヒーをください'];
  const doubtful = ['?我喜欢蛋糕 = ケーキが好き', '?蛋糕很甜 = ケーキは甘い', '?请给我蛋糕 = ケーキをください'];
  await addEpisode(library, { episode: episodeOf([...lines, ...doubtful]), files: [] });
  const texts = ['车站 咖啡 蛋糕', 'ステーション コーヒー ケーキ'];
  expect(linked(await teacherFor(library).withLibrary(ZH_JA), ...texts)).toEqual(['咖啡=コーヒー']);
  expect(await teacherFor(library).given(ZH_JA)).toBeUndefined();

  await writeGlossary(library, ZH_JA, [['车站', 'ステーション']]);
  const told = [];
  const teacher = teacherFor(library, undefined, ({ en }) => told.push(en));
  expect(linked(await teacher.withLibrary(ZH_JA), ...texts)).toEqual(['车站=ステーション', '咖啡=コーヒー']);
  expect(linked(await teacher.given(ZH_JA), ...texts)).toEqual(['车站=ステーション']);
  expect(told).toEqual(['Learned from 3 pairs and 1 glossary term', 'Learned from 1 glossary term']);
});

test('a file is a table or a glossary, in either order, and one in other languages is passed over', async () => {
  const files = Object.entries({
    'pairs.tsv': 'ja\tzh\nコーヒーをもう一杯ください\t请再给我一杯咖啡\n',
    'terms.csv': 'zh,ja\r\n电脑；计算机,パソコン\r\n车站,駅\r\n咖啡,コーヒー\r\n',
    'other.tsv': 'en\tde\nThe station is far from here.\tDer Bahnhof ist weit von hier.\n',
  }).map(([path, text]) => ({ path, blob: new Blob([text]) }));
  const refused = [];
  const lessons = await lessonsInFiles(files, ZH_JA, (path) => refused.push(path));
  expect(lessons.flatMap(({ pairs = [] }) => pairs)).toEqual([['请再给我一杯咖啡', 'コーヒーをもう一杯ください']]);
  expect(lessons.flatMap(({ glossary = [] }) => glossary).map(([zh]) => zh)).toEqual([
    '电脑',
    '计算机',
    '车站',
    '咖啡',
  ]);
  expect(refused).toEqual([]);
  expect(await lessonsInFiles(files, ['en', 'es'], () => {})).toEqual([]);
});

test('a table of sentences is no glossary, even with its shortest rows first', async () => {
  const rows = Array.from({ length: 3000 }, (_, at) =>
    at < 1200 ? `这里${at % 10}\tここだ${at}` : `请再给我${at}杯咖啡\tコーヒーをもう${at}杯ください`,
  );
  const [lessons] = await lessonsInFiles([{ path: 'sorted.tsv', blob: new Blob([rows.join('\n')]) }], ZH_JA);
  expect([lessons.pairs.length, lessons.glossary]).toEqual([3000, undefined]);
});
