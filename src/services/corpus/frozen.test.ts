import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { batchOf } from '../../corpus/batch';
import { built, distinct } from '../../corpus/build/testing';
import { SetMembers } from '../../corpus/sets/members';
import { jsonlLine, tsvLine } from '../../formats/training/lines';
import { episodeOfPart, partsOf } from '../../importing/tables/parts';
import { sheetsIn } from '../../importing/tables/sheets';
import { findBookmarked } from '../../model/bookmark';
import { ann, episodeOf } from '../../model/testing';
import { rewriteCell } from '../../model/text';
import { temporaryLibrary } from '../../storage/temporary';
import { addEpisode } from '../library/episodes';
import { currentSets } from './build';
import { writeFrozenSets } from './settings';
import { openPairs } from './sources';

const ROWS = 24;
const LANGUAGES = ['zh', 'ja'];
const spelt = (number, letters) => `${number}`.padStart(4, '0').replace(/\d/g, (digit) => letters[digit]);
const kanaOf = (number) =>
  Array.from(distinct(number), (letter) => String.fromCharCode(0x3042 + (letter.charCodeAt(0) % 70))).join('');
// Every other line is short, so that only its episode can keep it out of training.
const lineOf = (number) =>
  `${number % 2 ? '' : '我们说这个问题'}${spelt(number, '这们说个时会来对过还')}。 = ${number % 2 ? spelt(number, 'あいうえおかきくけこ') : kanaOf(number)}。`;

const ALL = Array.from({ length: 12 }, (_, at) =>
  episodeOf(
    Array.from({ length: ROWS }, (_, row) => lineOf(at * ROWS + row)),
    {
      id: `id${at}`,
      series: `S${at >> 1}`,
      name: `${at}`,
      sources: LANGUAGES.map((name) => ({ name, hash: name + at, encoding: 'utf-8' })),
    },
  ),
);

const batchesOf = (episodes) => episodes.map((episode) => batchOf(episode, { unit: 'row' }));
const build = (batches, settings, sets) => built(batches, { checks: [], size: 8, ...settings }, sets);
const exported = (episodes, line = jsonlLine) =>
  batchesOf(episodes)
    .flatMap(({ pairs, episode }) => pairs.map((pair) => line(pair, episode, { score: 1 })))
    .join('');
const recordsIn = (text) => `${text}`.trim().split('\n').map(JSON.parse);
const withoutIds = (jsonl) => jsonl.replace(/"id":"\w+",/g, '');
const renamed = (episodes) => episodes.map((one) => ({ ...one, series: `New ${one.series}`, name: `${one.name}b` }));

async function readFile(path, text, options = {}) {
  const log = { progress: () => () => {}, note: () => {}, refuse: (_, cause) => expect.fail(cause.en) };
  const inputs = [{ path, blob: new Blob([text]) }];
  const batches = [];
  const sha256 = () => createHash('sha256');
  for await (const batch of await openPairs(temporaryLibrary(), inputs, { ...options, log, sha256 }))
    batches.push(batch);
  return batches;
}

async function importFile(path, text) {
  const [sheet] = (await sheetsIn([{ path, blob: new Blob([text]) }])).sheets;
  const episodes = [];
  for await (const part of partsOf(sheet)) episodes.push(await episodeOfPart(sheet, part));
  return episodes;
}

/** As the released versions stored them. */
function withoutBookmarks({ version, languages, heldSeries, heldEpisodes, ...sets }) {
  const [dev, held] = [sets.dev, sets.test].map((set) => set.map(({ id: _, bookmark: __, ...pair }) => pair));
  return { version, languages, heldSeries, heldEpisodes, dev, test: held };
}

const filesOf = ({ train, dev, test: held }) => ({ train, dev, held });

describe.each([
  ['with bookmarks', (sets) => sets],
  ['of an earlier version', withoutBookmarks],
])('frozen sets %s', (_, stored) => {
  async function freeze(split) {
    const first = await build(batchesOf(ALL), { split });
    return { first, sets: stored(first.result.sets) };
  }

  describe.each(['episode', 'series'])('split by %s, give the same three files', (split) => {
    test.each([
      ['from a JSONL export', () => readFile('all.jsonl', exported(ALL))],
      ['from an export with no ids', () => readFile('all.jsonl', withoutIds(exported(ALL)))],
      ['from a renamed export with no ids', () => readFile('all.jsonl', withoutIds(exported(renamed(ALL))))],
      ['from an export that was imported', async () => batchesOf(await importFile('all.jsonl', exported(ALL)))],
      ['after renaming', () => batchesOf(renamed(ALL))],
    ])('%s', async (_, read) => {
      const { first, sets } = await freeze(split);
      expect(filesOf(await build(await read(), {}, sets))).toEqual(filesOf(first));
    });
  });

  test.each(['episode', 'series'])(
    'split by %s, keep what lies between their pairs in a TSV export out',
    async (split) => {
      const first = await build(batchesOf(ALL), { split, size: ROWS, nearDuplicates: false });
      const later = await build(
        await readFile('all.tsv', exported(ALL, tsvLine)),
        { nearDuplicates: false },
        stored(first.result.sets),
      );
      // A short last line may as well be the next episode's first.
      const lastLines = new Set(batchesOf(ALL).map(({ pairs }) => pairs.at(-1).texts[0]));
      const inner = ({ train }) => train.filter(([zh]) => !lastLines.has(zh));
      expect(inner(later)).toEqual(inner(first));
    },
  );

  test('a held-out series is known by its episodes, and the card gives its present name', async () => {
    const { first, sets } = await freeze('series');
    const added = episodeOf([lineOf(901)], { id: 'added', series: `New ${sets.heldSeries[0]}` });
    const later = await build(batchesOf([...renamed(ALL), added]), {}, sets);
    expect(later.train).toEqual(first.train);
    for (const series of sets.heldSeries) expect(`${later.files['README.md']}`).toContain(`New ${series}`);
  });

  test('links and marks follow a rename, a merge and a correction', async () => {
    const { sets } = await freeze('episode');
    const edited = renamed(ALL).map((episode) => {
      const [top, second, ...rest] = episode.rows;
      const merged = { ...top, cells: top.cells.map((cell, side) => [...cell, ...second.cells[side]]) };
      const correct = (row) => ({
        ...row,
        cells: row.cells.with(0, rewriteCell(row.cells[0], { ...ann, text: '改了' })),
      });
      return { ...episode, rows: [merged, ...rest.map(correct)] };
    });
    const library = temporaryLibrary();
    for (const episode of edited) await addEpisode(library, { episode, files: [] });
    await writeFrozenSets(library, 'ja-zh', sets);
    const current = (await currentSets(library, LANGUAGES, () => {})).sets;

    const members = new SetMembers(sets);
    sets.test.forEach(({ episode: title, row, texts }, at) => {
      const episode = edited[title.split('/')[1]];
      const index = Math.max(0, row - 1);
      expect(current.test[at]).toMatchObject({ texts, episode: `New ${title}b`, bookmark: { id: episode.id } });
      expect(findBookmarked(episode, current.test[at].bookmark)).toEqual([index]);
      expect(members.setOfRow(episode, index)).toBe('test');
    });
    const marked = edited.flatMap((episode) => episode.rows.filter((_, index) => members.setOfRow(episode, index)));
    expect(marked).toHaveLength(sets.dev.length + sets.test.length);
  });
});

test('a TSV export brings no longer line of a held-out episode into training', async () => {
  const first = await build(batchesOf(ALL));
  const later = await build(await readFile('all.tsv', exported(ALL, tsvLine)), {}, first.result.sets);
  const longer = ({ train }) => train.filter(([zh]) => zh.length > 10);
  expect(longer(later)).toEqual(longer(first));
});

describe('ids', () => {
  const idsIn = ({ files }, suffix = 'jsonl') =>
    ['train', 'dev', 'test'].flatMap((set) => recordsIn(files[`${set}.${suffix}`]).map(({ id }) => id)).sort();
  const asJsonl = { format: 'jsonl', split: 'pair', documents: true };
  const exportedIds = (episodes) =>
    recordsIn(exported(episodes))
      .map(({ id }) => id)
      .sort();

  test('a build and its documents have those of the export, also when that is read back', async () => {
    expect(new Set(exportedIds(ALL)).size).toBe(ALL.length * ROWS);
    for (const batches of [batchesOf(ALL), await readFile('all.jsonl', exported(ALL))]) {
      const made = await build(batches, asJsonl);
      expect([idsIn(made), idsIn(made, 'documents.jsonl')]).toEqual([exportedIds(ALL), exportedIds(ALL)]);
    }
  });

  test('an export that is imported keeps them, and its episodes', async () => {
    const namesIn = (episodes) => recordsIn(exported(episodes)).map(({ id, episode }) => [id, episode]);
    expect(namesIn(await importFile('all.jsonl', exported(ALL)))).toEqual(namesIn(ALL));
  });

  test('a table has the same ones in the library and from its file, in either order', async () => {
    const table = exported(ALL, tsvLine);
    const imported = exportedIds(await importFile('all.tsv', table));
    for (const languages of [LANGUAGES, LANGUAGES.toReversed()])
      expect(idsIn(await build(await readFile('other.tsv', table, { languages }), asJsonl))).toEqual(imported);
  });

  test('an earlier version’s build is made again without them, from an export read as a plain table', async () => {
    const batches = await readFile('all.jsonl', withoutIds(exported(ALL)), { ids: false });
    const { files } = await build(batches, { format: 'jsonl', ids: false });
    expect(recordsIn(files['test.jsonl'])[0]).toEqual({
      translation: expect.anything(),
      episode: 'all',
      row: expect.any(Number),
    });
  });
});
