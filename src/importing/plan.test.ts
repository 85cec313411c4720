import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { ImportBatch, planImport } from '.';
import { madeUpLines, srtOf } from '../../scripts/samples/subtitles';
import { zip } from '../formats/containers/testing';
import { findCoverageError } from '../model/invariant';
import { summarise } from '../services/library/summarise';
import { originalsAmong } from './pairing/stored';
import { both, ja, LONG, planned, retold, revised, zh } from './pairing/testing';
import { episodesOf, fileOf } from './testing';

describe('pairing', () => {
  test('a season in two naming schemes comes out in numeric order, however it came in', async () => {
    const files = [2, 10, 1].flatMap((number, at) => [
      zh(`[G] 面包房 [${number}].srt`, at + 1),
      ja(`Bakery.S01E${number}.srt`, at + 1),
    ]);
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(files, { minLength: files.length }), async (shuffled) => {
        expect(await planned(shuffled)).toMatchObject({
          titles: ['面包房/01', '面包房/02', '面包房/10'],
          pairs: [1, 2, 10].map((number) => `[G] 面包房 [${number}].srt + Bakery.S01E${number}.srt`),
        });
      }),
      { numRuns: 4 },
    );
  });

  test('two files alone are a pair whatever their names, and a read-me changes nothing', async () => {
    const files = [
      ja('x 07.chs.srt', 1, 3),
      zh('y 02.jpn.srt', 1, 3),
      fileOf('说明.txt', '本字幕仅供学习交流，请勿用于商业用途。'),
    ];
    expect(await planned(files)).toMatchObject({
      pairs: ['y 02.jpn.srt + x 07.chs.srt'],
      left: { '说明.txt': 'stray' },
    });
  });

  test('files too short to judge pair by series, season and folder', async () => {
    const names = [
      ['A 01.zh.srt', 'A 01.ja.srt'],
      ['A S2 01.zh.srt', 'A.S02E01.srt'],
      ['B/01/zh.srt', 'B/01/ja.srt'],
    ];
    const files = names.flatMap(([a, b], at) => [zh(a, at + 1, 3), ja(b, at + 1, 3)]);
    expect((await planned(files)).pairs).toEqual(names.map((pair) => pair.join(' + ')));
  });

  test('files that have only numbers make one series', async () => {
    const files = [1, 2].flatMap((at) => [zh(`${at}.sc.srt`, at, 3), ja(`${at}.jp.srt`, at, 3)]);
    expect((await planned(files)).titles).toEqual(['1.sc.srt – 2.sc.srt/01', '1.sc.srt – 2.sc.srt/02']);
  });

  test('files with neither title nor number are called by their first words', async () => {
    const files = [fileOf('zh.srt', srtOf([{ ...LONG[0][0][0], text: '这个箱子放哪儿' }])), ja('ja.srt', 1, 1)];
    expect((await planned(files)).titles).toEqual(['zh.srt + ja.srt/这个箱子放哪儿…']);
  });

  test('two groups’ titles make one series where the other side has one', async () => {
    const titles = ['Panya', 'Bakery', 'Bakery'];
    const files = titles.flatMap((title, at) => [
      zh(`${title} ${at + 1}.srt`, at + 1),
      ja(`パン屋 #${at + 1}.srt`, at + 1),
    ]);
    expect((await planned(files)).titles).toEqual(['Bakery/01', 'Bakery/02', 'Bakery/03']);
  });

  test('garbled text pairs with nothing', async () => {
    const garbled = srtOf(LONG[0][0]).replace(/[^\0-~]{2}/g, '\ufffd好');
    expect(await planned([fileOf('a.srt', garbled), ja('b.srt', 1)])).toMatchObject({
      pairs: [],
      left: { 'a.srt': 'garbled' },
    });
  });

  test('content overrules numbers', async () => {
    const files = [zh('A 01.zh.srt', 1), zh('A 02.zh.srt', 2), ja('A 01.ja.srt', 2), ja('A 02.ja.srt', 1)];
    expect((await planned(files)).pairs).toEqual(['A 01.zh.srt + A 02.ja.srt', 'A 02.zh.srt + A 01.ja.srt']);
  });

  test('different episodes are told apart, unless the annotator insists', async () => {
    const files = [zh('a.srt', 1), ja('b.srt', 2)];
    expect(await planned(files)).toMatchObject({ pairs: [], left: { 'a.srt': 'different', 'b.srt': 'different' } });
    expect((await planned(files, { chosen: [[0, 1]] })).pairs).toEqual(['a.srt + b.srt']);
  });

  test('captions of two episodes serve both', async () => {
    const later = LONG[1][1].map((line) => ({ ...line, start: line.start + 700_000 }));
    const files = [zh('A 01.srt', 1), zh('A 02.srt', 2), fileOf('A - 01,02.srt', srtOf([...LONG[0][1], ...later]))];
    expect((await planned(files)).pairs).toEqual(['A 01.srt + A - 01,02.srt', 'A 02.srt + A - 01,02.srt']);
  });

  test('a bilingual file is an episode by itself, and a file left out is in none', async () => {
    const files = [both('A 01.srt', 1), both('A 02.srt', 2), ja('A 03.srt', 3)];
    expect(await planned(files)).toMatchObject({ pairs: ['A 01.srt', 'A 02.srt'], left: { 'A 03.srt': 'alone' } });
    expect(await planned(files, { withheld: [0] })).toMatchObject({
      pairs: ['A 02.srt'],
      left: { 'A 01.srt': 'withheld' },
    });
  });

  test('documents pair by similarity, above the threshold', async () => {
    const text = (path, episode, side) =>
      fileOf(path, LONG[episode - 1][side].map(({ text }) => `${text}。`).join('\n'));
    const files = [
      text('p.txt', 1, 0),
      text('q.txt', 2, 0),
      text('r.txt', 3, 0),
      text('x.txt', 2, 1),
      text('y.txt', 4, 1),
      text('z.txt', 1, 1),
    ];
    expect(await planned(files)).toMatchObject({
      pairs: ['p.txt + z.txt', 'q.txt + x.txt'],
      left: { 'r.txt': 'alone', 'y.txt': 'alone' },
    });
    expect((await planned(files, { threshold: 1 })).pairs).toEqual([]);
  });

  test('other languages keep their codes', async () => {
    const lines = ['Where do you want this box?', 'Put it in the bedroom.', 'What is in it? It is so heavy.'];
    const english = fileOf('a.srt', srtOf(lines.map((text, at) => ({ ...LONG[0][0][at], text }))));
    expect((await planned([english, zh('b.srt', 1, 3)])).languages).toEqual(['zh', 'en']);
    expect(await planned([english, zh('b.srt', 1, 3), ja('c.srt', 1, 3)])).toMatchObject({
      languages: ['zh', 'ja'],
      left: { 'a.srt': 'language' },
    });
  });
});

describe('reasons', () => {
  const other = (path, side, seed) => fileOf(path, srtOf(madeUpLines(seed, 150)[side]));

  test('captions whose episode came from a bilingual file are not without a partner', async () => {
    const recut = LONG[0][1].map((line) => ({ ...line, text: `${line.text}よ` }));
    const files = [both('A 01.srt', 1), fileOf('captions 01.srt', srtOf(recut)), ja('captions 02.srt', 2)];
    expect((await planned(files)).left).toEqual({ 'captions 01.srt': 'covered', 'captions 02.srt': 'alone' });
  });

  test('only files of one series that share a number are different episodes', async () => {
    const files = [zh('A 01.srt', 1), ja('あ 01.srt', 1), zh('A 02.srt', 2), ja('あ 02.srt', 3)];
    const { left } = await planned([...files, other('B 05.srt', 0, 8), other('Unrelated 05.srt', 1, 9)]);
    expect(left).toEqual({
      'A 02.srt': 'different',
      'あ 02.srt': 'different',
      'B 05.srt': 'alone',
      'Unrelated 05.srt': 'alone',
    });
  });

  test('notes that come with subtitles make no episode', async () => {
    const notes = [
      fileOf(
        'notes.txt',
        '请先安装这些字体\nこのフォントを入れてください\n这是方正准圆\nこちらはモリサワのフォントです',
      ),
      fileOf('Read Me.zh.txt', '本字幕仅供学习交流，请勿用于商业用途。'),
      fileOf('Read Me.ja.txt', 'この字幕は学習用です。商用には使わないでください。'),
    ];
    const { pairs, left } = await planned([zh('a.srt', 1), ja('b.srt', 1), ...notes]);
    expect([pairs, new Set(Object.values(left))]).toEqual([['a.srt + b.srt'], new Set(['stray'])]);
  });

  test('in a large batch, files find their partners through the index, and the others are never judged', async () => {
    const seeds = Array.from({ length: 12 }, (_, at) => 20 + at);
    const batch = new ImportBatch();
    await batch.add([
      ...seeds.map((seed) => other(`zh/${seed}a.srt`, 0, seed)),
      ...seeds.map((seed) => other(`ja/${seed}b.srt`, 1, seed < 23 ? seed : seed + 50)),
    ]);
    const run = vi.spyOn(batch.pool, 'run');
    expect((await planImport(batch)).episodes.map(({ files }) => files.join())).toEqual(['0,12', '1,13', '2,14']);
    expect(run.mock.calls.filter(([task]) => task === 'judge')).toHaveLength(3);

    // Changing one pair frees a file, which finds its place again once the change is undone.
    const filesUnder = async (options) => (await planImport(batch, options)).episodes.map(({ files }) => files.join());
    expect(await filesUnder({ chosen: [[0, 13]] })).toEqual(['0,13', '2,14']);
    expect(await filesUnder({ withheld: [14] })).toEqual(['0,12', '1,13']);
    expect(await filesUnder({})).toEqual(['0,12', '1,13', '2,14']);
  });
});

test.each([
  [
    'one season in two schemes',
    ['Onimai S02E01', '[G] onimai - 04', 'Onimai.S02E05'],
    'Onimai/S2E01 Onimai/S2E04 Onimai/S2E05',
  ],
  ['two seasons', ['A - 01', 'A - 02', 'A S02E01'], 'A/01 A/02 A/S2E01'],
  ['a season’s folder', ['a/A S01E04', 'b/A S02E01', 'b/A - 04'], 'A/04 A/S2E01 A/S2E04'],
  ['a sequel', ['K-ON! 01', 'K-ON!! 01', 'K-On!! 02'], 'K-ON!/01 K-ON!!/01 K-ON!!/02'],
])('titles: %s', async (_, names, expected) => {
  const { titles } = await planned(names.map((name, at) => both(`${name}.srt`, at + 1)));
  expect(titles.join(' ')).toBe(expected);
});

describe('duplicates', () => {
  test('two scripts of one release count once, and the simplified one is kept', async () => {
    const lines = (texts) => srtOf(texts.map((text, at) => ({ ...LONG[0][0][at], text })));
    const files = [
      fileOf('a.srt', lines(['這個箱子放哪兒', '放在臥室吧', '裡面裝的什麼', '全都是書'])),
      fileOf('other name.srt', lines(['这个箱子放哪儿', '放在卧室吧', '里面装的什么', '全都是书'])),
      ja('b.srt', 1, 4),
    ];
    expect(await planned(files)).toMatchObject({ pairs: ['other name.srt + b.srt'], left: { 'a.srt': 'duplicate' } });
  });

  test('an episode given twice, once as a bilingual file, counts once', async () => {
    const files = [both('A 01.srt', 1), both('copy/A 01.srt', 1), zh('A 01.zh.srt', 1), ja('A 01.ja.srt', 1)];
    const { pairs, left } = await planned(files);
    expect([pairs, Object.values(left)]).toEqual([['A 01.srt'], ['duplicate', 'duplicate', 'duplicate']]);
    expect((await planned(files, { withheld: [0] })).pairs).toEqual([]);
  });

  test('the library’s episode is found from another release, but not from another translation', async () => {
    const episodeOf = async (...files) => (await episodesOf(files)).episodes[0];
    const stored = [await episodeOf(zh('a', 2), ja('b', 2)), await episodeOf(zh('a', 1), ja('b', 1))];
    const originalOf = originalsAmong(stored.map(summarise), async function* (ids) {
      yield* stored.filter(({ id }) => ids.includes(id));
    });
    expect(await originalOf(await episodeOf(zh('c', 1, 145), ja('d', 1, 145)))).toBe(stored[1].id);
    expect(await originalOf(await episodeOf(retold('c', 1), ja('b', 1)))).toBeUndefined();
    expect(await originalOf(await episodeOf(revised('a', 1), ja('b', 1)))).toBe(stored[1].id);
  });

  test('one name is no sign of a copy', async () => {
    expect((await planned([both('A 01.srt', 1), both('A 01.srt', 2)])).titles).toEqual(['A/01', 'A/01 (2)']);
  });
});

test('a file that cannot be read costs no other', async () => {
  const archive = zip({ '01.zh.srt': srtOf(LONG[0][0]), 'empty.srt': '', 'cut.zip': 'PK\x03\x04' });
  expect(await planned([fileOf('A.zip', archive), ja('01.ja.srt', 1)])).toMatchObject({
    titles: ['A/01'],
    refused: ['A.zip/empty.srt', 'A.zip/cut.zip'],
  });
});

test('the same files give the same episode under any names, in any order', async () => {
  const [first, second] = await Promise.all([
    episodesOf([zh('a', 1), ja('b', 1)]),
    episodesOf([ja('c', 1), zh('d', 1)]),
  ]);
  expect(first.episodes[0].id).toBe(second.episodes[0].id);
  expect(findCoverageError(first.episodes[0])).toBeUndefined();
});
