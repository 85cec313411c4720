import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSets } from '../../formats/training/sets';
import { withJoint } from '../../model/marks';
import { ann, episodeOf } from '../../model/testing';
import { rewriteCell } from '../../model/text';
import { batchOf as batchOfEpisode } from '../batch';
import { listCautions } from '../build/messages';
import { batchOf, built, distinct, distinctLines, unaccounted } from '../build/testing';
import { SetMembers } from './members';
import { NearDuplicates } from './near-duplicates';

const ROWS = 20;

const filesOf = (id) => ({ id, sources: ['zh', 'ja'].map((name) => ({ name, hash: name + id })) });

const episodes = (series, each) =>
  Array.from({ length: series * each }, (_, at) =>
    episodeOf(distinctLines(ROWS, at * ROWS), { ...filesOf(`id${at}`), series: `S${at % series}`, name: `${at}` }),
  );

const build = (all, { unit = 'row', ...settings } = {}, frozen = undefined) =>
  built(
    all.map((one) => (one.rows ? batchOfEpisode(one, { unit }) : one)),
    { checks: [], nearDuplicates: false, ...settings },
    frozen && parseSets(JSON.stringify(frozen)),
  );

const own = (set, field) => new Set(set.map((pair) => pair[field]));
const pairsFrom = (from, count) => distinctLines(count, from).map((line) => line.split(' = '));

describe('drawing', () => {
  test('the sets come from whole episodes of their own, spread over the series, in any order of input', async () => {
    const all = episodes(6, 4);
    const { result, train, test: tested, manifest } = await build(all, { size: 50 });
    const { dev, test: held, heldEpisodes } = result.sets;
    expect([dev.length, held.length, heldEpisodes.length]).toEqual([50, 50, 6]);
    expect(own([...dev, ...held], 'series').size).toBe(6);
    expect([...own(dev, 'episode')].filter((episode) => own(held, 'episode').has(episode))).toEqual([]);
    const trained = all.filter(({ id }) => !own(heldEpisodes, 'id').has(id));
    expect(train.map(([zh]) => zh)).toEqual(trained.flatMap(({ tracks }) => tracks[0].map(({ text }) => text)));
    expect(manifest.counts.removed.heldEpisodes).toBe(20);
    expect((await build(all.toReversed(), { size: 50 })).test).toEqual(tested);
    expect((await build(all, { size: 50, seed: 2 })).test).not.toEqual(tested);
  });

  test('by series, training has nothing of the sets’ series; by pair, it has their neighbours', async () => {
    const bySeries = await build(episodes(6, 2), { split: 'series', size: 30 });
    expect([bySeries.result.sets.heldSeries.length, bySeries.train.length]).toEqual([2, 8 * ROWS]);
    expect((await build(episodes(6, 2), { split: 'pair', size: 30 })).train).toHaveLength(12 * ROWS - 60);
  });

  test('a table gives its share by pair', async () => {
    const { result } = await build([...episodes(2, 5), batchOf('Table', pairsFrom(1000, 200))], { size: 30 });
    expect(result.sets.test.filter(({ series }) => series === 'Table')).toHaveLength(15);
    expect([result.sets.heldEpisodes.length, result.counts.train]).toEqual([2, 8 * ROWS + 170]);
  });

  test('a table does not bring a held-out episode into training', async () => {
    const all = episodes(1, 4);
    const { result, train } = await build(all, { size: 2 });
    const later = await build([...all, batchOf('Table', pairsFrom(0, 4 * ROWS + 1))], {}, result.sets);
    expect([later.train, unaccounted(later.manifest)]).toEqual([[...train, ...pairsFrom(4 * ROWS, 1)], 0]);
  });

  test('two episodes are drawn by pair, and the build says so', async () => {
    const { result } = await build(episodes(1, 2), { size: 3 });
    expect(result.counts.train).toBe(2 * ROWS - 6);
    expect(listCautions(result).map(({ en }) => en)).toEqual([expect.stringContaining('drawn by pair')]);
  });

  test('a held-out episode takes no common line from training, and another release of it is held out too', async () => {
    const all = episodes(1, 4).map((one, at) =>
      episodeOf(['谢谢 = どうも', ...distinctLines(ROWS, at * ROWS)], { id: one.id, name: one.name }),
    );
    const { sets } = (await build(all, { size: 2 })).result;
    const held = all.find(({ id }) => id === sets.heldEpisodes[0].id);
    const lines = held.tracks[1].map(({ text }, at) => `${distinct(9000 + at)} = ${text}`);
    const { train } = await build(
      [held, ...all.filter((one) => one !== held), episodeOf(lines, { id: 'twin', name: 'twin' })],
      {},
      sets,
    );
    expect(train).toHaveLength(2 * ROWS + 1);
    expect(train).toContainEqual(['谢谢', 'どうも']);
  });

  test.each(['episode', 'series'])('split by %s, two translations of an episode go to one set', async (split) => {
    const firsts = episodes(6, 1);
    const seconds = firsts.map(({ tracks, id, series, name }, number) =>
      episodeOf(
        tracks[1].map(({ text }, at) => `${distinct(9000 + number * ROWS + at)} = ${text}`),
        { id: `other ${id}`, series: `Other ${series}`, name },
      ),
    );
    for (const seed of [1, 2, 3, 4, 5]) {
      const { result, train } = await build([...firsts, ...seconds], { split, size: 30, seed });
      const [dev, tested] = [result.sets.dev, result.sets.test].map(
        (set) => new Set(set.map(({ series }) => series.at(-1))),
      );
      expect([dev.size, tested.size, new Set([...dev, ...tested]).size]).toEqual([2, 2, 4]);
      expect(train).toHaveLength(2 * 2 * ROWS);
    }
  });

  test.each([
    ['only checked pairs may be drawn', { checkedOnly: true }, { heldEpisodes: [{ id: 'id0', episode: 'S0/0' }] }],
    ['its series is held out', {}, { heldSeries: ['S0'] }],
  ])('another release of an episode is held out when %s', async (_, settings, held) => {
    const [first, second] = episodes(2, 1);
    const lines = first.tracks[1].map(({ text }, at) => `${distinct(9000 + at)} = ${text}`);
    const sets = { version: 2, languages: ['zh', 'ja'], heldSeries: [], dev: [], test: [], ...held };
    const { train } = await build([first, second, episodeOf(lines, { id: 'twin', series: 'Twin' })], settings, sets);
    expect(train).toHaveLength(ROWS);
  });
});

describe('near-duplicates', () => {
  test.each([
    ['ja', '明日は朝早く学校へ行かなきゃ', '明日は朝早くに学校に行かなきゃ！', true],
    ['ja', '明日は朝早く学校へ行かなきゃ', 'そうだ 明日は朝早く学校へ行かなきゃいけないんだった', true],
    ['ja', '明日は朝早く学校へ行かなきゃ', '明日は夜遅く会社へ行かなきゃ', false],
    ['ja', '明日は朝6時に学校へ行かなきゃ', '明日は朝7時に学校へ行かなきゃ', false],
    ['ja', 'ありがとう', 'ありがとうね', false],
    ['en', 'I have to go to school early tomorrow.', 'I have to get to school early tomorrow', true],
    ['en', 'I have to go to school early tomorrow.', 'I have to go to work late today', false],
  ])('%s: %s in %s: %s', (language, held, text, isNear) =>
    expect(new NearDuplicates([held], language).find(text)).toEqual(isNear ? [0] : []),
  );

  test('any change of up to a fifth is found', () => {
    const lines = Array.from({ length: 50 }, (_, at) => distinct(at, 10 + at));
    const index = new NearDuplicates(lines, 'zh');
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom('', '的')), { minLength: 12 });
    fc.assert(
      fc.property(fc.nat(49), changes, (line, all) => {
        const letters = [...lines[line]];
        for (const [at, cut, added] of all.slice(0, letters.length / 5))
          letters.splice(at % letters.length, cut, ...added);
        expect(index.find(letters.join(''))).toEqual([line]);
      }),
      { seed: 1 },
    );
  });

  test('they stay out of training, unless so many are alike that the line is a formula', async () => {
    const { sets } = (await build([batchOf('A', pairsFrom(0, 2))], { size: 1 })).result;
    const likes = (count) =>
      batchOf(
        'B',
        pairsFrom(50, count).map(([zh, ja]) => [sets.test[0].texts[0] + zh.slice(0, 2), ja]),
      );
    const few = await build([likes(5)], {}, sets);
    expect([few.train.length, few.manifest.counts.removed.nearDuplicates, unaccounted(few.manifest)]).toEqual([
      0, 5, 0,
    ]);
    expect((await build([likes(5)], { nearDuplicates: true }, sets)).train).toHaveLength(5);
    expect((await build([likes(15)], {}, sets)).train).toHaveLength(15);
    const others = batchOf('C', pairsFrom(200, 100));
    expect((await build([likes(15), others], {}, sets)).train).toHaveLength(100);
    expect((await build([likes(30), others], {}, sets)).train).toHaveLength(130);
  });
});

describe('frozen sets', () => {
  const withRow = (episode, index, change) => ({
    ...episode,
    rows: episode.rows.with(index, change(episode.rows[index])),
  });
  const corrected = (episode, index, seed) =>
    withRow(episode, index, (row) => ({
      ...row,
      cells: row.cells.map((cell, side) => rewriteCell(cell, { ...ann, text: distinct(seed + side) })),
    }));
  const [episode] = episodes(1, 1);

  test.each([
    ['once', episode, (sets) => sets],
    [
      'before and after freezing',
      episode.rows.reduce((one, _, at) => corrected(one, at, 500 + 2 * at), episode),
      (sets) => sets,
    ],
    [
      'before and after 0.1.0 froze it',
      episode.rows.reduce((one, _, at) => corrected(one, at, 500 + 2 * at), episode),
      (sets) => ({
        ...sets,
        version: 1,
        heldEpisodes: undefined,
        test: [{ ...sets.test[0], forms: undefined, id: undefined, bookmark: undefined }],
      }),
    ],
  ])('a pair corrected on both sides %s stays out of training, and is marked', async (_, before, stored) => {
    const first = await build([before], { size: 1 });
    const sets = stored(first.result.sets);
    const { row } = sets.test[0];
    const after = corrected(before, row, 900);
    const later = await build([after], {}, sets);
    expect([later.train, later.test, later.result.counts]).toEqual([first.train, first.test, first.result.counts]);
    const members = new SetMembers(sets);
    const marks = after.rows.map((_, index) => members.setOfRow(after, index));
    expect([marks[row], marks.filter(Boolean).length]).toEqual(['test', 2]);
  });

  test.each([episode.name, 'renamed'])('a pair that was split or merged stays out of training (%s)', async (name) => {
    const first = await build([episode], { size: 2 });
    const [[split, ...tested], [merged, ...others]] = [first.test, first.dev];
    const regrouped = [
      split.map((text) => text.slice(0, 3)),
      split.map((text) => text.slice(3)),
      merged.map((text, side) => `${text}|${distinct(700 + side)}`),
      ...tested,
      ...others,
      ...first.train,
    ];
    const after = episodeOf(
      regrouped.map((texts) => texts.join(' = ')),
      { series: episode.series, name },
    );
    const later = await build([after], { nearDuplicates: true }, first.result.sets);
    expect([later.train, unaccounted(later.manifest)]).toEqual([first.train, 0]);
  });

  test('a table’s pair that was rewritten in its file is known by its place', async () => {
    const pairs = pairsFrom(0, 30);
    const first = await build([batchOf('A', pairs)], { size: 3 });
    const later = await build(
      [batchOf('A', pairs.with(first.result.sets.test[0].row, pairsFrom(99, 1)[0]))],
      {},
      first.result.sets,
    );
    expect([later.train, later.result.counts]).toEqual([first.train, first.result.counts]);
    expect((await build([batchOf('A', pairsFrom(100, 30))], {}, first.result.sets)).train).toHaveLength(30);
  });

  test('they keep their text under normalising and rules, and add up when their rows are gone', async () => {
    const pairs = pairsFrom(0, 10).map(([zh, ja]) => [`「${zh}ＡＢＣＤＥＦ」`, ja]);
    const first = await build([batchOf('A', pairs)], { size: 2, normalise: false });
    const rules = [{ pattern: '^(.{6})(.*)', replacement: '$2$1' }];
    const later = await build([batchOf('B', pairs)], { rules }, first.result.sets);
    expect([later.test, later.train.length, unaccounted(later.manifest)]).toEqual([first.test, 6, 0]);
    const { manifest } = await build([batchOf('C', pairsFrom(50, 3))], {}, first.result.sets);
    expect([manifest.counts.frozenOnly, unaccounted(manifest)]).toEqual([4, 0]);
  });

  test.each([
    ['row', 'sentence', 8],
    ['sentence', 'row', 16],
  ])('sets of %ss keep their rows out of training on %ss', async (unit, otherUnit, left) => {
    const joined = {
      ...episode,
      rows: episode.rows.map((row, at) => withJoint(row, { ...ann, is: at % 2 ? 'ends' : 'continues' })),
    };
    const first = await build([joined], { size: 1, unit });
    const later = await build([joined], { unit: otherUnit, nearDuplicates: true }, first.result.sets);
    const rows = [...first.dev, ...first.test].flatMap(([zh]) => zh.match(/[^。]+/g));
    expect(later.train.filter(([zh]) => rows.some((text) => zh.includes(text)))).toEqual([]);
    expect([later.train.length, later.test, unaccounted(later.manifest)]).toEqual([left, first.test, 0]);
  });
});
