import { expect, test } from 'vitest';
import { textKey } from '../keys';
import { parseManifest } from './read-manifest';
import { batchOf, built, longPairs } from './testing';

const batches = () => [batchOf('A', [...longPairs(40), ...longPairs(5)])];
const keysOf = (pairs) => pairs.map((texts) => texts.map((text) => textKey(text)));

test('puts the same pairs in the same sets, and says whose the marks are', async () => {
  const bare = await built(batches(), { size: 3 });
  const marked = await built(batches(), { size: 3, punctuate: true });
  for (const set of ['train', 'dev', 'test']) {
    expect(marked[set].length).toBeGreaterThan(0);
    expect(keysOf(marked[set])).toEqual(keysOf(bare[set]));
    for (const text of marked[set].flat()) expect(text).toMatch(/[。？！…]$/);
  }
  expect(marked.manifest.punctuation).toEqual({ by: 'machine', pairs: 40, bare: 40, changed: 40 });
  expect(parseManifest(`${marked.files['manifest.json']}`).settings.punctuate).toBe(true);
  expect(`${marked.files['README.md']}`).toContain("partly the machine's");
  expect(`${bare.files['README.md']}`).toContain('mostly unpunctuated');
});

test('sets that were frozen with marks or without serve both kinds of build', async () => {
  const [bare, marked] = [await built(batches(), { size: 3 }), await built(batches(), { size: 3, punctuate: true })];
  expect(marked.result.sets).toEqual(bare.result.sets);
  const later = await built([batchOf('B', longPairs(20, 100))], { punctuate: true }, bare.result.sets);
  expect([later.dev, later.test]).toEqual([marked.dev, marked.test]);
});

test('leaves prose as it is, headings included, and does not call it unpunctuated', async () => {
  const prose = longPairs(40).map((texts, at) => texts.map((text) => (at % 10 ? `${text}。` : text)));
  expect((await built([batchOf('A', prose)], { size: 0, punctuate: true })).train).toEqual(prose);
  expect(`${(await built([batchOf('A', prose)], { size: 0 })).files['README.md']}`).not.toContain('unpunctuated');
});
