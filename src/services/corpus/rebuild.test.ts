import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digest } from '../../base/hash';
import { parseManifest } from '../../corpus/build/read-manifest';
import { longPairs, spill } from '../../corpus/build/testing';
import { DEFAULTS } from '../../corpus/settings';
import { locatorIn } from '../../corpus/stand-off/places';
import { episodeOfPart, partsOf } from '../../importing/tables/parts';
import { sheetsIn } from '../../importing/tables/sheets';
import { episodesOf, fileOf } from '../../importing/testing';
import { ann, episodeOf } from '../../model/testing';
import { rewriteCell } from '../../model/text';
import { temporaryLibrary } from '../../storage/temporary';
import { addEpisode } from '../library/episodes';
import { TableImport } from '../importing/tables';
import { buildFromBatches, buildLibrary } from './build';
import { rebuildCorpus } from './rebuild';
import { writeFrozenSets } from './settings';
import { openPairs } from './sources';

const encode = (text) => new TextEncoder().encode(text);
const srt = (...lines) =>
  encode(lines.map((line, at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at},900\n${line}\n`).join('\n'));

const FILES = {
  'zh.srt': srt('<i>今天的天氣真好</i>', '我們去圖書館吧!', '電車八點出發', '明天見'),
  'ja.srt': srt('（唯）今日は天気が\nいいね', '図書館(としょかん)へ行こう', 'ﾊﾞｽは８時に出る', 'また明日'),
  'old.tsv': encode('ja\tzh\n傘を忘れた\t我忘了带伞\n\nお腹がすいた\t我肚子饿了\n'),
};
const LINES = [
  '今天的天气真好 = 今日は天気が\nいいね',
  '我们去图书馆吧! = 図書館へ行こう',
  '电车八点出发 = バスは８時に出る',
  '明天见 = また明日',
];
const given = (...names) => names.map((name) => ({ path: name, blob: new Blob([FILES[name]]) }));

async function fillLibrary() {
  const library = temporaryLibrary();
  const files = await Promise.all(
    ['zh.srt', 'ja.srt'].map(async (name) => ({ name, bytes: FILES[name], hash: await digest(FILES[name]) })),
  );
  const episode = episodeOf(LINES, { sources: files.map(({ name, hash }) => ({ name, hash, encoding: 'utf-8' })) });
  episode.tracks[1][0].speaker = '唯';
  episode.rows[2].cells[0] = rewriteCell(episode.rows[2].cells[0], { ...ann, text: '巴士八点出发' });
  await addEpisode(library, { episode, files });
  const [sheet] = (await sheetsIn(given('old.tsv'))).sheets;
  for await (const part of partsOf(sheet))
    await addEpisode(library, { episode: await episodeOfPart(sheet, part), files: [] });
  return library;
}

async function written(write) {
  const pieces = {};
  const create = (name) => Array.prototype.push.bind((pieces[name] = []));
  const result = await write({ create, sha256: () => createHash('sha256') });
  return { result, files: Object.fromEntries(Object.entries(pieces).map(([name, all]) => [name, Buffer.concat(all)])) };
}

const SETTINGS = { ...DEFAULTS, unit: 'row', checks: [], size: 1, minLength: 1, documents: true };
const build = (library, settings) =>
  written((destination) => buildLibrary(library, ['zh', 'ja'], { ...SETTINGS, ...settings }, () => {}, destination));

function rebuild(release, inputs, form) {
  const recorded = parseManifest(`${release['manifest.json']}`);
  return written((destination) =>
    rebuildCorpus(
      { recorded, places: new Blob([release['places.jsonl']]), card: new Blob([release['README.md']]), form },
      inputs,
      destination,
    ),
  );
}

const dataIn = (files) => Object.entries(files).filter(([name]) => /^(train|dev|test)\./.test(name));

test.each([
  {},
  { format: 'moses', tokens: 'character', reverse: true, tags: [] },
  { format: 'xlsx', normalise: false },
])(
  'a stand-off release has only the corrections’ text, and gives the same bytes from the same files: %o',
  async (settings) => {
    const library = await fillLibrary();
    const release = (await build(library, { ...settings, standOff: true })).files;
    expect(Object.keys(release)).toEqual(['places.jsonl', 'README.md', 'manifest.json']);
    expect(
      new Set(
        Object.values(release)
          .join('')
          .match(/[ぁ-鿿]+/g),
      ),
    ).toEqual(new Set(['巴士']));
    const renamed = zipSync({ 'a.srt': FILES['zh.srt'], 'b.srt': FILES['ja.srt'] });
    const rebuilt = await rebuild(release, [{ path: 'mine.zip', blob: new Blob([renamed]) }, ...given('old.tsv')]);
    expect(dataIn(rebuilt.files)).toEqual(dataIn((await build(library, settings)).files));
  },
);

const tableOf = (rows, path = 'book.tsv') => fileOf(path, encode(rows.map((row) => `${row.join('\t')}\n`).join('')));

async function importTable(library, file, choice = {}) {
  const tables = new TableImport(library);
  const { sheets } = await tables.open([file]);
  await tables.store([{ ...sheets[0].layout, ...choice }], () => {});
  return sheets[0].layout;
}

async function expectRebuilt(make, inputs) {
  const [plain, release] = [await make({}), await make({ standOff: true })];
  const { result, files } = await rebuild(release.files, inputs);
  expect(result).toEqual([]);
  expect(dataIn(files)).toEqual(dataIn(plain.files));
  return release.files;
}

/** As the command does, straight from the files. */
async function buildFiles(inputs, settings) {
  const library = temporaryLibrary();
  const log = { progress: () => () => {}, note() {}, refuse() {} };
  const batches = await openPairs(library, inputs, { unit: 'row', log, sha256: () => createHash('sha256') });
  return written((destination) =>
    buildFromBatches(library, { batches, settings: { ...SETTINGS, ...settings }, spill, destination }),
  );
}

test('a table whose column was chosen by hand is rebuilt', async () => {
  const file = tableOf(longPairs(30).map(([zh, ja], at) => [zh, ja, longPairs(30, 50)[at][1].slice(4)]));
  const library = temporaryLibrary();
  expect((await importTable(library, file, { columns: [0, 2] })).columns).toEqual([0, 1]);
  await expectRebuilt((settings) => build(library, settings), [file]);
});

test('a table that grew in the middle is rebuilt from its last version, and one that was edited from both', async () => {
  const rows = longPairs(30);
  const [grown, edited] = [0, 1].map((gone) => tableOf(rows.toSpliced(10, gone, ...longPairs(5, 100))));
  const library = temporaryLibrary();
  for (const file of [tableOf(rows), grown]) await importTable(library, file);
  const release = await expectRebuilt((settings) => build(library, settings), [grown]);
  expect((await rebuild(release, [edited])).result.map(({ name }) => name)).toEqual(['book.tsv']);
  expect((await rebuild(release, [edited, tableOf(rows)])).result).toEqual([]);
});

test('a frozen pair that was dropped in the last row of its part is released', async () => {
  const file = tableOf(longPairs(4));
  const [library, dropped] = [temporaryLibrary(), temporaryLibrary()];
  await importTable(library, file);
  const { sets } = (await build(library, { size: 2 })).result;
  const [sheet] = (await sheetsIn([file])).sheets;
  const episode = await episodeOfPart(sheet, (await partsOf(sheet).next()).value);
  episode.rows[3].state = { is: 'dropped', ...ann };
  await addEpisode(dropped, { episode, files: [] });
  await writeFrozenSets(dropped, 'ja-zh', sets);
  expect((await build(dropped, {})).result.counts.frozenOnly).toBe(1);
  await expectRebuilt((settings) => build(dropped, settings), [file]);
});

test('a table in a chosen encoding is rebuilt with no choice, under any name', async () => {
  const lines = ['en\tfr', 'It costs five euros\tCela coûte 5 ¤', 'Where is my sister\tOù est ma s½ur'];
  const blob = new Blob([Buffer.from(lines.join('\n'), 'latin1')]);
  const chosen = { path: 'a.tsv', blob, chooseEncoding: async () => 'iso-8859-15' };
  await expectRebuilt((settings) => buildFiles([chosen], settings), [{ path: 'b.tsv', blob }]);
});

test.each([
  ['zh\tja\n乾同學來了\t乾くんが来た', 'utf8', ['乾同学来了', '乾くんが来た']],
  ['zh\tja\n乾同學來了\t乾くんが来た', 'utf8', ['干同学来了', '乾くんが来た']],
  ['en\tfr\nWhere is the school\tOù est cette école', 'latin1', ['Where is the school', 'Où est cette école']],
])('an earlier release of %j in %s is rebuilt as %j', async (table, encoding, texts) => {
  const languages = table.slice(0, 5).split('\t');
  const plain = await buildFiles([tableOf([languages, texts])], { standOff: true, size: 0, documents: false });
  const letters = texts.map((text) => text.replaceAll(' ', ''));
  const reference = (languages[0] < languages[1] ? letters : letters.toReversed()).join('');
  const files = [{ name: 'old.tsv', sha256: await digest(reference), rows: [1] }];
  const located = texts.map(locatorIn(reference));
  const places = `${JSON.stringify({ series: 'book', episode: 'book', files, pairs: [{ texts: located, row: 1, set: 'train' }] })}\n`;
  const manifest = {
    ...plain.result.manifest,
    files: [{ name: 'places.jsonl', bytes: 0, sha256: await digest(places) }],
  };
  const release = { 'manifest.json': JSON.stringify(manifest), 'places.jsonl': places };
  const rebuilt = await rebuild(release, [fileOf('old.tsv', Buffer.from(table, encoding))]);
  expect(`${rebuilt.files['train.tsv']}`).toBe(`${texts.join('\t')}\n`);
});

test('a release is rebuilt in another form, with a card that names those files', async () => {
  const library = await fillLibrary();
  const form = { format: 'moses', tokens: 'character', reverse: true };
  const release = (await build(library, { standOff: true })).files;
  const { files } = await rebuild(release, given(...Object.keys(FILES)), form);
  const direct = (await build(library, form)).files;
  expect(dataIn(files)).toEqual(dataIn(direct));
  expect(`${files['README.md']}`).toBe(`${direct['README.md']}`);
});

test.each(['tsv', 'jsonl'])('the cards of a %s release and its rebuild name only files beside them', async (format) => {
  const release = (await build(await fillLibrary(), { standOff: true, format })).files;
  const rebuilt = (await rebuild(release, given(...Object.keys(FILES)))).files;
  const named = (files) =>
    [...new Set(`${files['README.md']}`.match(/(?<![.\w])\w+(\.documents)?\.(jsonl?|tsv)\b/g))].sort();
  expect(named(release)).toEqual(['manifest.json', 'places.jsonl']);
  expect(named(rebuilt)).toContain(`train.${format}`);
  expect(Object.keys(rebuilt)).toEqual(expect.arrayContaining(named(rebuilt)));
});

test('a rebuild keeps what the publisher wrote in the card, and replaces its list of files', async () => {
  const release = (await build(await fillLibrary(), { standOff: true })).files;
  const listed = 'configs:\n- config_name: default\n  data_files:\n  - split: train\n    path: gone.tsv\n';
  const edited = `${release['README.md']}Thanks.\n`.replace('\n---\n', `\n${listed}tags: [anime]\n---\n`);
  const saved = { ...release, 'README.md': edited.replaceAll('\n', '\r\n') };
  const card = `${(await rebuild(saved, given(...Object.keys(FILES)))).files['README.md']}`;
  expect(card).toMatch(/\ntags: \[anime\]\nconfigs:\n[^]*path: train\.tsv\n[^]*\nThanks\.\n$/);
  expect(card).not.toContain('gone.tsv');
});

test('a release is punctuated with its own pairs, corrections and sets, and its card says so', async () => {
  const release = (await build(await fillLibrary(), { standOff: true })).files;
  const inputs = given(...Object.keys(FILES));
  const { files: bare } = await rebuild(release, inputs);
  const { files } = await rebuild(release, inputs, { punctuate: true });
  const lettersIn = (built) => dataIn(built).map(([, text]) => `${text}`.replace(/[\p{P} ]/gu, ''));
  expect(lettersIn(files)).toEqual(lettersIn(bare));
  expect(dataIn(files).join()).toContain('巴士八点出发。');
  expect(JSON.parse(files['manifest.json']).punctuation.by).toBe('machine');
  expect(`${files['README.md']}`).toContain("partly the machine's");
  expect(`${files['README.md']}`).not.toContain('unpunctuated');
});

test('missing files are named, and changed places refused', async () => {
  const release = (await build(await fillLibrary(), { standOff: true })).files;
  expect((await rebuild(release, given('zh.srt'))).result.map(({ name }) => name).sort()).toEqual([
    'ja.srt',
    'old.tsv',
  ]);
  await expect(rebuild({ ...release, 'places.jsonl': '' }, [])).rejects.toThrow('places.jsonl');
});

test('a frozen pair that no file has is not released as text', async () => {
  const library = await fillLibrary();
  const gone = { texts: ['早上好', 'おはよう'], series: 'Gone', episode: 'Gone/01', row: 0 };
  await writeFrozenSets(library, 'ja-zh', {
    version: 1,
    languages: ['zh', 'ja'],
    heldSeries: [],
    dev: [],
    test: [gone],
  });
  await expect(build(library, { standOff: true })).rejects.toThrow('The text of Gone/01');
});

test.each([
  ['format-epub', 'epub'],
  ['text-aozora-gaiji', 'txt'],
  ['text-page-numbers', 'txt'],
])('a stand-off release is rebuilt from books: %s', async (folder, end) => {
  const books = [`灯台.zh.${end}`, `灯台.ja.${end}`].map((name) =>
    fileOf(name, readFileSync(`${import.meta.dirname}/../../importing/fixtures/cases/${folder}/${name}`)),
  );
  const library = temporaryLibrary();
  await addEpisode(library, (await episodesOf(books)).bundles[0]);
  const [plain, release] = [await build(library, {}), await build(library, { standOff: true })];
  expect(`${release.files['places.jsonl']}`).not.toContain('古本屋');
  const { result, files } = await rebuild(release.files, books);
  expect(result).toEqual([]);
  expect(dataIn(files).join()).toContain('古本屋');
  expect(dataIn(files)).toEqual(dataIn(plain.files));
});
