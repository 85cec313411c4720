import { describe, expect, it } from 'vitest';
import { merge } from '../../../editing/merge';
import { selectRow } from '../../../model/change';
import { ann } from '../../../model/testing';
import { library } from '../../../storage/library';
import { writeFrozenSets } from '../../corpus/settings';
import { patchEpisode } from '../../journal/testing';
import { readEpisode } from '../../library/episodes';
import { tallyRound } from '../cases';
import { mergeRoundParts } from '../parts';
import { readChunk } from '../reading';
import { applyReady, ruleOn, undoAll } from '../rulings';
import { heldOut } from '../sets';
import { addLines, canvass, draw, fileOf, pairsIn } from '../testing';
import { correct, LINES, outcomes, PAIR, targets, tasksIn, verified } from './testing';

describe('accepted edits', () => {
  it('mend every copy of the pair, hold back what loses a number, and undo to the very rows', async () => {
    await addLines(LINES);
    await addLines(['また 明日だです = 明天见'], { id: 'turned', languages: ['ja', 'zh'] });
    const { rows } = await readEpisode(library, 'episode');
    const id = await verified();
    expect(await applyReady(library, id)).toEqual({ count: 1, spared: 0, changed: 0, unfit: 0 });
    expect(await targets()).toEqual(['また明日', '3時に集合するです', 'おはよう']);
    expect((await pairsIn('turned'))[0].texts).toEqual(['また明日', '明天见']);
    expect((await readEpisode(library, 'episode')).rows[0].cells[1][0].correction.by).toBe('ann');
    expect(await outcomes(id)).toEqual({ applied: ['また明日'], held: ['集合するんですよ'] });
    expect((await tallyRound(library, id)).apart.count).toBe(0);

    await undoAll(library, id, ann);
    const undone = (await readEpisode(library, 'episode')).rows;
    expect(undone.map(({ cells, state: { at: _, ...state } }) => ({ cells, state }))).toEqual(rows);
    expect(await outcomes(id)).toEqual({ ready: ['また明日'], held: ['集合するんですよ'] });
  });

  it('follow the lead’s word on one item, and one undone does not come back', async () => {
    await addLines(LINES);
    const id = await verified();
    const { ready, held } = (await tallyRound(library, id)).proposals;
    await applyReady(library, id);
    await ruleOn(library, id, held.first[0].item, held.first[0].text, ann);
    await ruleOn(library, id, ready.first[0].item, false, ann);
    expect((await applyReady(library, id)).count).toBe(0);
    expect(await targets()).toEqual(['また 明日だです', '集合するんですよ', 'おはよう']);
  });

  it('undo to an earlier correction', async () => {
    await addLines(['明天见 = まだ']);
    await correct(0, 'また 明日だです');
    const id = await verified();
    await applyReady(library, id);
    await undoAll(library, id, ann);
    expect(await targets()).toEqual(['また 明日だです']);
  });

  it('are set apart when the pair has changed, before they are applied or after', async () => {
    await addLines(LINES);
    const id = await verified();
    await applyReady(library, id);
    await correct(0, 'じゃあね');
    await correct(1, '3時に集合');
    const { apart, steps, proposals } = await tallyRound(library, id);
    expect([apart.count, steps[0].tasks, proposals.apart.count]).toEqual([6, 1, 2]);
    for (const { item, text } of proposals.apart.first) await ruleOn(library, id, item, text, ann);
    await undoAll(library, id, ann);
    expect(await targets()).toEqual(['じゃあね', '3時に集合', 'おはよう']);
  });
});

it('the development and test sets are neither drawn nor redrawn by edits', async () => {
  const pairs = Array.from({ length: 40 }, (_, at) => [`我们明天在第${at}号车站见面`, `明日は${at}番の駅で会うです`]);
  await addLines(pairs.map((pair) => pair.join(' = ')));
  const held = async () => {
    const isHeldOut = await heldOut(library, ['zh', 'ja'], () => {});
    const now = (await pairsIn()).map(({ texts }) => texts);
    return now.filter(([source, target]) => isHeldOut({ source, target }));
  };
  const before = await held();
  expect(before).toHaveLength(10);
  const asked = await tasksIn(await draw('cleaning', PAIR, { spareSets: true }, ['ja', 'zh']));
  const turned = asked.map(({ texts }) => texts[0]);
  expect(pairs.filter(([source]) => !turned.includes(source))).toEqual(before);

  const id = await draw('cleaning', PAIR, { spareSets: true });
  await canvass(id, { ann: () => 1 });
  await canvass(id, { ann: ({ texts }) => texts[0].replace('会うです', '会いましょう') });
  await canvass(id, { bo: ({ texts }) => texts.findIndex((text) => text.endsWith('ましょう')) });
  expect(await applyReady(library, id)).toEqual({ count: 30, spared: 0, changed: 0, unfit: 0 });
  expect(await held()).toEqual(before);
});

it('a pair that has joined the test set since it was drawn is left alone', async () => {
  await addLines(LINES);
  const id = await verified({ spareSets: true });
  const test = [{ texts: ['明天见', 'また 明日だです'], series: 'Series', episode: '01', row: 0 }];
  await writeFrozenSets(library, 'ja-zh', { version: 1, languages: ['zh', 'ja'], heldSeries: [], dev: [], test });
  expect(await applyReady(library, id)).toEqual({ count: 0, spared: 1, changed: 0, unfit: 0 });
  expect((await targets())[0]).toBe('また 明日だです');
});

describe('two pairs with one source and one edit', () => {
  async function applied() {
    await addLines(['怎么了 = どしたです', '怎么了 = なにあった', '怎么了 = どうかした']);
    const id = await draw('cleaning', PAIR);
    await canvass(id, { ann: ({ texts }) => Number(texts[0] !== 'どうかした') });
    await canvass(id, { ann: () => 'どうしたの' });
    await canvass(id, { bo: ({ texts }) => texts.indexOf('どうしたの') });
    expect((await applyReady(library, id)).count).toBe(2);
    await correct(2, 'どうしたの');
    return id;
  }

  it('are each undone to their own text, and an equal correction made by hand stays', async () => {
    const id = await applied();
    const { item } = (await tallyRound(library, id)).proposals.applied.first.find(
      ({ original }) => original === 'なにあった',
    );
    await ruleOn(library, id, item, false, ann);
    expect(await targets()).toEqual(['どうしたの', 'なにあった', 'どうしたの']);
    await undoAll(library, id, ann);
    expect(await targets()).toEqual(['どしたです', 'なにあった', 'どうしたの']);
  });

  it('are undone so too where release 0.1 applied them', async () => {
    const id = await applied();
    await library.roundParts(id).delete('0000/written');
    await undoAll(library, id, ann);
    expect(await targets()).toEqual(['どしたです', 'なにあった', 'どうしたの']);
  });
});

it('applying an edit to a pair that has changed says so', async () => {
  await addLines(LINES);
  const id = await verified();
  const [{ item, text }] = (await tallyRound(library, id)).proposals.ready.first;
  await correct(0, 'じゃあね');
  expect(await ruleOn(library, id, item, text, ann)).toEqual({ count: 0, spared: 0, changed: 1, unfit: 0 });
});

describe('an item', () => {
  const mergeRows = (row) =>
    patchEpisode(library, 'episode', (episode) => merge({ episode, selection: selectRow(row), signature: ann }, 1));

  it('is found after the rows above it are merged, and no bookmark reaches a reviewer', async () => {
    await addLines(['你好 = やあ', '谢谢 = どうも', ...LINES]);
    expect(await fileOf(await draw('adequacy'))).not.toMatch(/bookmark|episode/);
    const id = await verified();
    await mergeRows(0);
    expect((await applyReady(library, id)).count).toBe(1);
    expect((await targets())[1]).toBe('また明日');
  });

  it('is not confused with another pair that has come to read like it', async () => {
    await addLines([LINES[0], '明天见 = じゃあね']);
    const id = await verified();
    await correct(0, 'またね');
    await correct(1, 'また 明日だです');
    expect(await outcomes(id)).toEqual({ apart: ['また明日'] });
  });

  it('of release 0.2, which has no bookmarks, is found by its text', async () => {
    await addLines(['你好 = やあ', '谢谢 = どうも', ...LINES]);
    const id = await verified();
    const { items } = await readChunk(library, id, 0);
    const older = items.map(({ bookmarks: _, ...item }) => item);
    await mergeRoundParts(library, [{ round: id, key: '0000/items', entries: { items: [1, older] } }]);
    await mergeRows(0);
    expect((await applyReady(library, id)).count).toBe(1);
    expect((await targets())[1]).toBe('また明日');
    await undoAll(library, id, ann);
    expect((await targets())[1]).toBe('また 明日だです');
  });
});
