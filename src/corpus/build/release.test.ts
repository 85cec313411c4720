import { expect, test } from 'vitest';
import { episodeOf } from '../../model/testing';
import { batchOf as batchOfEpisode } from '../batch';
import { writeCard } from './card';
import { parseManifest } from './read-manifest';
import { batchOf, built, distinctLines, longPairs } from './testing';

const records = (bytes) =>
  `${bytes}`
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test('the document form has episodes in order with their duplicates, and respects the sets', async () => {
  const episodes = [0, 1, 2, 3].map((at) =>
    episodeOf(['是 = はい', ...distinctLines(5, 5 * at), '是 = はい'], { id: `id${at}`, name: `${at}` }),
  );
  for (const { tracks } of episodes) tracks[1][1].speaker = '唯';
  const batches = episodes.map((episode) => batchOfEpisode(episode, { unit: 'row' }));
  const { files, manifest, ...sets } = await built(batches, { checks: [], size: 2, documents: true });
  const documents = ['train', 'dev', 'test'].map((set) => records(files[`${set}.documents.jsonl`]));
  expect(documents.map((lines) => lines.map(({ position }) => position).join(''))).toEqual([
    '12345671234567',
    '1234567',
    '1234567',
  ]);
  expect(new Set(documents.flat().map(({ episode }) => episode)).size).toBe(4);
  ['train', 'dev', 'test'].forEach((set, at) => {
    const own = documents[at].filter(({ inSet }) => inSet).map(({ translation }) => Object.values(translation));
    expect(own.sort()).toEqual(sets[set].toSorted());
  });
  expect(documents[0][1]).toMatchObject({
    row: 2,
    start: 4000,
    end: 7000,
    speaker: '唯',
    kind: 'dialogue',
    state: 'suggested',
    confidence: 0.99,
  });
  expect(manifest.counts.documents).toEqual({ train: 14, dev: 7, test: 7 });

  const byPair = await built(batches, { checks: [], size: 2, documents: true, split: 'pair' });
  for (const [zh] of [...byPair.dev, ...byPair.test])
    expect(`${byPair.files['train.documents.jsonl']}`).not.toContain(zh);
});

test('a table’s documents have the same fields, and a confidence that reads as a fraction', async () => {
  const { files } = await built([batchOf('A', [['"confidence":1}', 'はい']])], {
    documents: true,
    checks: [],
    normalise: false,
  });
  expect(`${files['train.documents.jsonl']}`).toContain(
    '"start":-1,"end":-1,"speaker":"","kind":"dialogue","state":"suggested","confidence":1.0,',
  );
  expect(records(files['train.documents.jsonl'])[0].translation.zh).toBe('"confidence":1}');
});

test('the data card lists the sets that have pairs, the sources with their terms, and the steps', async () => {
  const origin = { url: 'https://example.org/a.zip', date: '2026-05-01T10:00:00Z' };
  const batches = [
    { ...batchOf('<b>A|B', longPairs(3)), sources: [{ name: 'a', hash: 'a', origin }] },
    batchOf('C', longPairs(2)),
  ];
  const about = [
    ['', { licence: 'CC BY 4.0', original: 'ja' }],
    ['C', { licence: 'ask us', group: 'Group' }],
  ];
  const { files, manifest } = await built(batches, { about, format: 'jsonl' });
  const card = `${files['README.md']}`;
  expect(card).toContain('license: [cc-by-4.0, other]\nlicense_name: "ask-us"\n');
  expect(card).toContain('  - split: train\n    path: train.jsonl\n---\n');
  expect(card).toContain('| \\<b\\>A\\|B | 1 | 3 | not stated | not stated | CC BY 4.0 | ja |');
  expect(card).toContain('| C | 1 | 2 | not stated | Group | ask us | ja |');
  expect(card).toContain('| <https://example.org/a.zip> | 2026-05-01 |');
  expect(card).toContain('| Duplicates |  | 2 | 3 |');
  expect(card).not.toContain('Annotators');
  const quality = [{ name: 'Right', result: '97%', method: '200 pairs' }];
  expect(writeCard(manifest, { annotators: ['Ann'], quality })).toMatch(
    /\| Right \| 97% \| 200 pairs \|\n\n## Annotators\n\nAnn\n$/,
  );
});

test.each([
  [['', 'MIT'], 'license: [mit, unknown]\nmultilinguality'],
  [['禁止转载', '禁止转载'], 'license: [other]\nlicense_name: "see-sources"\n'],
  [['ours', 'theirs'], 'license: [other]\nlicense_name: "see-sources"\n'],
])('the data card gives the licences %j in a form that the Hub takes', async ([first, second], head) => {
  const about = [
    ['A', { licence: first }],
    ['B', { licence: second }],
  ];
  const { files } = await built([batchOf('A', longPairs(3)), batchOf('B', longPairs(2))], { about });
  expect(`${files['README.md']}`).toContain(head);
});

test.each([
  {},
  { size: 2000 },
  { seed: 7, size: 3, tags: [], songs: true, rules: [{ pattern: '甲', replacement: '一' }], documents: true },
])('a manifest gives the settings that build the same files: %o', async (settings) => {
  const batches = [batchOf('A', longPairs(80))];
  const { files } = await built(batches, settings);
  expect((await built(batches, parseManifest(`${files['manifest.json']}`).settings)).files).toEqual(files);
});

test('a manifest of 0.1.0 gives what 0.1.0 did', () => {
  const settings = {
    checkedOnly: false,
    checks: ['ratio'],
    doubtful: false,
    format: 'tsv',
    frozen: false,
    heldSeries: [],
  };
  const more = { minLength: 10, reverse: false, seed: 1, size: 2000, tokens: 'plain' };
  const manifest = { version: 1, languages: ['zh', 'ja'], settings: { ...settings, ...more }, files: [], sources: [] };
  expect(parseManifest(JSON.stringify(manifest)).settings).toMatchObject({
    unit: 'row',
    songs: true,
    normalise: false,
    split: 'pair',
    nearDuplicates: true,
    size: undefined,
    checks: ['ratio'],
  });
  expect(() => parseManifest('{"name":"site"}')).toThrow('not a manifest');
});
