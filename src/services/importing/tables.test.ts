import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { longPairs } from '../../corpus/build/testing';
import { pairsOf } from '../../corpus/pairs';
import { ann } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { openPairs } from '../corpus/sources';
import { readGlossary, writeGlossary } from '../dictionary/translations';
import { readEpisodes, updateEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { TableImport } from './tables';

const ZH_JA = ['zh', 'ja'];
const ignore = () => {};
let library;
beforeEach(() => void (library = temporaryLibrary()));

const table = (rows, path = 'Work.tsv') => ({ path, blob: new Blob([rows.map((row) => row.join('\t')).join('\n')]) });

async function importing(files, change = (layout) => layout) {
  const tables = new TableImport(library);
  const { sheets } = await tables.open(files);
  return tables.store(
    sheets.map(({ layout }) => change(layout)),
    ignore,
  );
}

async function stored() {
  const pairs = [];
  const ids = (await listEpisodes(library)).map(({ id }) => id);
  for await (const episode of readEpisodes(library, ids))
    pairs.push(...pairsOf(episode).pairs.map(({ texts }) => texts));
  return pairs;
}

const dropFirst = (id) =>
  updateEpisode(library, id, (episode) => ({
    ...episode,
    rows: episode.rows.with(0, { ...episode.rows[0], state: { is: 'dropped', ...ann } }),
  }));

test('a table that has grown adds only its new rows, wherever they are, and what was dropped stays so', async () => {
  const all = longPairs(1030);
  await fc.assert(
    fc.asyncProperty(fc.nat(1020), fc.constantFrom('Work.tsv', 'Work (2).tsv'), async (at, path) => {
      library = temporaryLibrary();
      const before = all.toSpliced(at, 10);
      await dropFirst((await importing([table(before)])).added[0]);
      expect(await importing([table(all, path)])).toMatchObject({ rows: 10, known: 1020 });
      expect((await stored()).toSorted()).toEqual(all.filter((pair) => pair !== before[0]).toSorted());
    }),
    { numRuns: 5 },
  );
});

test('a row that a table repeats is kept each time, but two versions of a table count once', async () => {
  const rows = [...longPairs(5), ['好', 'はい'], ['好', 'はい']];
  expect(await importing([table(rows), table([...rows, ['好', 'はい']], 'Later.tsv')])).toMatchObject({
    rows: 8,
    known: 7,
  });
});

test('a table beside a backup that holds it does not bring back what was dropped', async () => {
  const rows = longPairs(6);
  await dropFirst((await importing([table(rows.slice(0, 5))])).added[0]);
  const log = { note: ignore, refuse: ignore, progress: () => ignore };
  const sha256 = () => ({ update: ignore, digest: () => new Uint8Array() });
  const pairs = [];
  for await (const batch of await openPairs(library, [table(rows)], { log, sha256 })) pairs.push(...batch.pairs);
  expect(pairs.map(({ texts }) => texts)).toEqual(rows.slice(5));
});

test('a table takes the order that the library has for its languages', async () => {
  await importing([
    table([
      ['zh', 'en'],
      ['早上好', 'Good morning'],
    ]),
  ]);
  await importing([
    table(
      [
        ['en', 'zh'],
        ['Thank you', '谢谢'],
      ],
      'A.tsv',
    ),
  ]);
  expect((await listEpisodes(library)).map(({ languages }) => languages.join())).toEqual(['zh,en', 'zh,en']);
  expect(await stored()).toContainEqual(['谢谢', 'Thank you']);
});

test('the columns, their languages and the first row are stored as chosen', async () => {
  const rows = longPairs(4).map((pair, at) => [...pair, `This is what it says in line ${at}`]);
  await importing([table(rows)], () => ({ columns: [0, 2], languages: ['zh', 'en'], start: 3 }));
  expect([(await listEpisodes(library))[0].languages, await stored()]).toEqual([
    ['zh', 'en'],
    [[rows[3][0], rows[3][2]]],
  ]);
});

test.each([
  [
    'under a title, in either order',
    'Terms\r\n\r\n日本語,中文\r\nパソコン,电脑；计算机\r\nねこ,猫\r\n',
    '电脑=パソコン 计算机=パソコン',
  ],
  ['with no kana', '车站,駅\n图书馆,図書館\n信,手紙\n', '车站=駅 图书馆=図書館 信=手紙'],
  [
    'past its readings',
    '单词,假名,释义\n駅,えき,车站\n手紙,てがみ,信\n先生,せんせい,老师\n',
    '车站=駅 信=手紙 老师=先生',
  ],
  [
    'past readings with no heading',
    '先生,せんせい,老师\n学校,がっこう,学校\n大丈夫,だいじょうぶ,没关系\n',
    '老师=先生 学校=学校 没关系=大丈夫',
  ],
])('a glossary is read %s, and adds to the one held', async (_, text, added) => {
  await writeGlossary(library, ZH_JA, [['猫', 'ねこ']]);
  const tables = new TableImport(library);
  const { sheets } = await tables.open([{ path: 'terms.csv', blob: new Blob([text]) }], ZH_JA);
  expect(
    await tables.addToGlossary(
      sheets.map(({ layout }) => layout),
      ZH_JA,
    ),
  ).toBe(added.split(' ').length);
  expect((await readGlossary(library, ZH_JA)).map((terms) => terms.join('=')).join(' ')).toBe(`猫=ねこ ${added}`);
});

test('a song in an export is still a song when it is read back, by the app or the command', async () => {
  const kinds = ['dialogue', 'lyric', 'dialogue'];
  const lines = longPairs(3).map(([zh, ja], at) => JSON.stringify({ translation: { zh, ja }, kind: kinds[at] }));
  const files = [{ path: 'pairs.jsonl', blob: new Blob([lines.join('\n\n')]) }];
  const options = { log: { progress: () => ignore }, sha256: () => createHash('sha256') };
  const { value: batch } = await (await openPairs(library, files, options)).next();
  const { value: episode } = await readEpisodes(library, (await importing(files)).added).next();
  for (const { pairs } of [batch, pairsOf(episode)]) expect(pairs.map(({ kind = 'dialogue' }) => kind)).toEqual(kinds);
});
