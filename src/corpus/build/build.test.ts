import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { buildCorpus } from '.';
import { parseSets } from '../../formats/training/sets';
import { FORMAT_NAMES } from '../../formats/training/writer';
import { flipped } from '../batch';
import { DEFAULTS } from '../settings';
import { listCautions } from './messages';
import { RATIO_STEPS } from './stats';
import { batchOf, built, long, longPairs, spill } from './testing';

const bare = (text) => text.replace(/[ ！]/g, '');
const cautions = ({ result }) => listCautions(result).map(({ en }) => en);

test('duplicates go whatever their width, spacing and punctuation, and other translations stay', async () => {
  const pairs = [
    ['你好，OK', 'こんにちは'],
    ['你好 ＯＫ！', 'こんにちは。'],
    ['你好，OK', 'どうも'],
    ['您好', 'こんにちは'],
  ];
  const { train, manifest } = await built([batchOf('A', pairs), batchOf('B', pairs)]);
  expect(train).toEqual([pairs[0], pairs[2], pairs[3]]);
  expect(manifest.counts.removed.duplicates).toBe(5);
});

test('a check that is off only counts, and a confirmation beats one that is on', async () => {
  const batches = [batchOf('A', [['<i>早</i>', 'おはよう'], { texts: ['<i>晚安</i>', 'おやすみ'], checked: true }])];
  const [on, off] = [await built(batches), await built(batches, { checks: ['ratio'] })];
  expect(on.train).toEqual([['<i>晚安</i>', 'おやすみ']]);
  expect(on.manifest.examples.markup).toEqual([{ episode: 'A/01', row: 1, texts: ['<i>早</i>', 'おはよう'] }]);
  expect(off.train).toHaveLength(2);
  expect(off.manifest.counts).toMatchObject({ flagged: { markup: 1 }, removed: { markup: 0 } });
});

test('no set shares a side with another, and every pair is accounted for', async () => {
  const side = fc.nat(60);
  const pair = fc.tuple(side, side, fc.constantFrom('', '！', '<i>'), fc.boolean()).map(([zh, ja, mark, isShort]) => {
    const texts = long(zh, ja);
    return [isShort && zh < 9 ? texts[0].slice(4) : texts[0] + mark, texts[1]];
  });
  const corpus = fc.array(fc.array(pair, { minLength: 1, maxLength: 80, size: 'max' }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(corpus, fc.nat(), fc.nat(12), fc.boolean(), async (series, seed, size, holds) => {
      const batches = series.map((pairs, at) => batchOf(`${at}`, pairs));
      const settings = { ...DEFAULTS, seed, size, heldSeries: holds ? ['0'] : [] };
      const { train, dev, test: tested, manifest, result } = await built(batches, settings);
      const held = [...dev, ...tested].flat().map(bare);
      expect(new Set(held).size).toBe(held.length);
      expect(held.filter((text) => text.length < 10)).toEqual([]);
      expect(train.flat().filter((text) => held.includes(bare(text)))).toEqual([]);
      expect(new Set(train.map((texts) => bare(texts.join()))).size).toBe(train.length);

      const { read, removed, ...counts } = manifest.counts;
      expect(counts).toMatchObject({ train: train.length, dev: dev.length, test: tested.length });
      expect(Object.values(removed).reduce((a, b) => a + b) + train.length + held.length / 2).toBe(read);
      expect(await buildCorpus({ batches, settings, spill })).toEqual({ ...result, manifest: undefined });
    }),
  );
});

test('by default each set has 2,000 pairs, which follow from the seed and not from any order', async () => {
  const pairs = longPairs(40_000);
  const first = await built([batchOf('A', pairs)]);
  expect([first.train.length, first.dev.length, first.test.length]).toEqual([36_000, 2000, 2000]);
  expect(cautions(first)).toEqual([]);
  const turned = await built([batchOf('A', pairs.toReversed().map(flipped), ['ja', 'zh'])], { reverse: true });
  expect(turned.test).toEqual(first.test);
  expect((await built([batchOf('A', pairs)], { seed: 2 })).test).not.toEqual(first.test);
});

test('the sets are filled though most pairs share a side with others', async () => {
  const pairs = Array.from({ length: 2000 }, (_, at) => long(at % 200, at));
  // In languages with no model of meaning, made-up pairs all score high.
  expect((await built([batchOf('A', pairs, ['zh', 'ko'])], { size: 75, checks: [] })).dev).toHaveLength(75);
});

test('the charts count each kept pair once', async () => {
  const pair = ['你 好', 'どうもね'];
  const { stats } = (await built([batchOf('A', [pair, pair]), batchOf('B', [pair, ['是', 'はい']])])).result;
  const filled = (bars) => Object.fromEntries([...bars.entries()].filter(([, count]) => count));
  expect(stats.lengths.map(filled)).toEqual([
    { 1: 1, 2: 1 },
    { 2: 1, 4: 1 },
  ]);
  expect(filled(stats.ratios)).toEqual({ [RATIO_STEPS.eachWay + RATIO_STEPS.perDoubling]: 2 });
  expect(filled(stats.bySeries)).toEqual({ A: 1, B: 1 });
});

test('a small corpus gets smaller sets, and is told so', async () => {
  const small = await built([batchOf('A', longPairs(80))]);
  expect([small.train.length, small.dev.length, small.test.length]).toEqual([60, 10, 10]);
  expect(cautions(small)).toEqual([expect.stringMatching(/too small.*10 for development and 10 for test/)]);
  expect(cautions(await built([batchOf('A', longPairs(80))], { size: 40 }))).toEqual(['No pair is left for training.']);
});

test('the sets can be drawn from checked pairs only', async () => {
  const pairs = longPairs(100).map((texts, at) => ({ texts, checked: at < 6 }));
  const { dev, test: tested } = await built([batchOf('A', pairs)], { checkedOnly: true });
  expect([...dev, ...tested].sort()).toEqual(longPairs(6).sort());
});

test('a held-out series gives the sets and nothing else, and takes no common line from training', async () => {
  const common = ['谢谢', 'ありがとう'];
  const batches = [batchOf('Held', [common, ...longPairs(30)]), batchOf('Other', [common, ...longPairs(5, 100)])];
  const { train, dev, test: tested } = await built(batches, { heldSeries: ['Held'], size: 4 });
  expect(train).toEqual([common, ...longPairs(5, 100)]);
  expect(longPairs(30)).toEqual(expect.arrayContaining([...dev, ...tested]));
  await expect(built(batches, { heldSeries: ['held'] })).rejects.toThrow('There are: Held, Other');
});

test('frozen sets outlast growth, another seed, another order of languages and the loss of their rows', async () => {
  const first = await built([batchOf('A', longPairs(80))]);
  const frozen = parseSets(JSON.stringify(first.result.sets));
  const lookalike = [`${first.test[0][0]}！`, 'まったく別の訳し方をした文'];
  const grown = [batchOf('A', [lookalike, ...longPairs(900, 40)].map(flipped), ['ja', 'zh'])];
  const later = await built(grown, { seed: 9, reverse: true }, frozen);
  expect([later.dev, later.test]).toEqual([first.dev, first.test]);
  expect(later.train).not.toContainEqual(lookalike);
  await expect(built([batchOf('A', [['早', 'Morning']], ['zh', 'en'])], {}, frozen)).rejects.toThrow('zh-ja');
});

test('frozen sets go on holding out their series, and say so if it is gone', async () => {
  const [held, other] = [batchOf('Held', longPairs(30)), batchOf('Other', longPairs(5, 100))];
  const { sets } = (await built([held, other], { heldSeries: ['Held'], size: 4 })).result;
  expect((await built([held, other], {}, sets)).train).toEqual(longPairs(5, 100));
  expect(cautions(await built([other], {}, sets))).toEqual([expect.stringContaining('“Held”')]);
});

test('tags go on the source side, by series, and equivalent translations get their own', async () => {
  const rewritten = { texts: ['走吧', 'もう行こう'], equivalent: ['走吧', '行こう'] };
  const batches = [batchOf('A', [rewritten]), batchOf('B', [['你好', 'やあ']])];
  expect((await built(batches)).train).toHaveLength(2);
  expect(
    (await built(batches, { tags: [['B', '<slice of life>']], reverse: true, tokens: 'character' })).train,
  ).toEqual([
    ['<subtitle> も う 行 こ う', '走 吧'],
    ['<equivalent> 行 こ う', '走 吧'],
    ['<slice-of-life> や あ', '你 好'],
  ]);
});

test('a free translation that scores low stays only beside its equivalent', async () => {
  const free = { texts: ['饶了我吧', '参ったな これは'], equivalent: ['饶了我吧', '勘弁してくれ'] };
  const batches = [batchOf('A', [free, ['早上好', 'おはよう']])];
  const targets = async (settings) =>
    (await built(batches, { checks: DEFAULTS.checks, ...settings })).train.map(([, target]) => target);
  expect(await targets({})).toEqual(['おはよう']);
  expect(await targets({ tags: [] })).toEqual(['参ったな これは', '勘弁してくれ', 'おはよう']);
});

test('the equivalent translation of a test pair stays out of training', async () => {
  const batches = [batchOf('A', [{ texts: long(1), equivalent: long(1, 2) }])];
  expect(await built(batches, { tags: [], size: 1 })).toMatchObject({ train: [], test: [expect.anything()] });
});

test('words can be parted by spaces', async () => {
  const { train } = await built([batchOf('A', [['我们是学生，OK？', '私は学生です。']])], { tokens: 'word' });
  expect(train).toEqual([['我们 是 学生 ， OK ？', '私 は 学生 です 。']]);
});

test.each(FORMAT_NAMES)(
  'the same input gives the same %s files, whose checksums are in the manifest',
  async (format) => {
    const make = () => built([batchOf('A', longPairs(40))], { format });
    const { files, manifest } = await make();
    expect((await make()).files).toEqual(files);
    const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
    const records = Object.entries(files).map(([name, bytes]) => ({
      name,
      bytes: bytes.length,
      sha256: sha256(bytes),
    }));
    expect(manifest.files).toEqual(records.slice(0, -1));
    expect(manifest.sources).toEqual([{ series: 'A', name: '01', files: [{ name: 'A.tsv', sha256: 'A' }], pairs: 40 }]);
  },
);
