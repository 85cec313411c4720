import { describe, expect, it } from 'vitest';
import { ann } from '../../model/testing';
import { rewriteCell } from '../../model/text';
import { headPart } from '../../review/round/parts';
import { library } from '../../storage/library';
import { writeFrozenSets } from '../corpus/settings';
import { readEpisode, updateEpisode } from '../library/episodes';
import { tallyRound } from './cases';
import { mergeRoundParts } from './parts';
import { applyReady, ruleOn, undoAll } from './rulings';
import { heldOut } from './sets';
import { addLines, answersTo, canvass, draw, fileOf, open, pairsIn } from './testing';

const LINES = ['明天见 = また|明日だです', '三点集合 = 3時に集合するです', '早上好 = おはよう'];
const MENDED = { 'また 明日だです': 'また明日', '3時に集合するです': '集合するんですよ' };
const PAIR = { needs: { fluency: 1, edit: 1, verify: 1 }, objections: 1 };

const judge = ({ texts }) => Number(texts[0] in MENDED);
const editor = ({ texts }) => MENDED[texts[0]];
const verifier = ({ texts }) => texts.findIndex((text) => !(text in MENDED));
const crowd = (count, answer, prefix = 'p') =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [prefix + at, answer]));
const targets = async (id) => (await pairsIn(id)).map(({ texts }) => texts[1]);
const outcomes = async (id) => {
  const lists = Object.entries((await tallyRound(library, id)).proposals).filter(([, { count }]) => count);
  return Object.fromEntries(lists.map(([outcome, { first }]) => [outcome, first.map(({ text }) => text).sort()]));
};

async function verified(filter) {
  const id = await draw('cleaning', PAIR, filter);
  await canvass(id, { ann: judge });
  await canvass(id, { ann: editor });
  await canvass(id, { bo: verifier });
  return id;
}

const correct = (row, text) =>
  updateEpisode(library, 'episode', (episode) => {
    const { cells } = episode.rows[row];
    const corrected = { ...episode.rows[row], cells: [cells[0], rewriteCell(cells[1], { ...ann, text })] };
    return { ...episode, rows: episode.rows.with(row, corrected) };
  });

describe('by default', () => {
  it('takes four objections of five, three editors and a majority of five verifiers', async () => {
    await addLines(LINES);
    const id = await draw('cleaning');
    const lenient = ({ texts }) => Number(texts[0].startsWith('また'));
    await canvass(id, { ...crowd(3, judge), four: lenient, five: () => 0 });
    const { steps, disputed } = await tallyRound(library, id);
    expect(steps[0].votes.get(5)).toEqual([1, 0, 0, 1, 1, 0]);
    expect(disputed.first.map(({ item }) => item.source)).toEqual(['三点集合']);
    expect(steps[1].tasks).toBe(1);

    await canvass(id, { e1: editor, e2: () => 'また明日ね' });
    expect((await tallyRound(library, id)).steps[2].tasks).toBe(0);
    await canvass(id, { e3: () => 0 });
    const choosy = ({ texts }) => (texts.includes('また明日') ? texts.indexOf('また明日') : 2);
    await canvass(id, { ...crowd(2, verifier), choosy, ...crowd(2, () => 2, 'unsure') });
    const end = await tallyRound(library, id);
    const [, editing, verifying] = end.steps;
    expect(new Set(end.disputed.first.map(({ poll }) => poll.question))).toEqual(new Set(['fluency', 'verify']));
    expect(editing.votes.get(3)).toEqual([0, 0, 1, 0]);
    expect(verifying.votes.get(5)).toEqual([0, 0, 1, 1, 0, 0]);
    expect(await outcomes(id)).toEqual({ ready: ['また明日'], declined: ['また明日ね'] });
  });

  it('goes on when the lead lowers the numbers', async () => {
    await addLines(LINES);
    const id = await draw('cleaning');
    await canvass(id, { ann: judge });
    expect((await tallyRound(library, id)).steps[1].tasks).toBe(0);
    await mergeRoundParts(library, [headPart(id, Date.now() + 1, { rules: PAIR })]);
    expect((await tallyRound(library, id)).steps[1].tasks).toBe(2);
  });
});

describe('a reviewer’s file', () => {
  it('shows a judge no source, and a verifier neither the editor nor which text is the edit', async () => {
    await addLines(Array.from({ length: 30 }, (_, at) => `源${at} = 元${at}`));
    const id = await draw('cleaning', PAIR);
    expect(await fileOf(id)).not.toContain('源');
    await canvass(id, { editor1: () => 1 });
    await canvass(id, { editor1: ({ texts }) => texts[0].replace('元', '新') });
    const file = await fileOf(id);
    const tasks = JSON.parse(file).sheets.flatMap((sheet) => Object.values(sheet.tasks));
    expect(new Set(tasks.map(({ texts }) => texts[0][0]))).toEqual(new Set(['元', '新']));
    expect(new Set(tasks.flatMap(Object.keys))).toEqual(new Set(['source', 'texts', 'barred']));
    expect(file).not.toMatch(/editor1|secret|episode/i);
  });

  it('never has editors verify themselves, nor does such a vote count', async () => {
    await addLines(LINES);
    const id = await draw('cleaning', PAIR);
    await canvass(id, { ann: judge });
    await canvass(id, { ann: editor });
    const file = await fileOf(id);
    expect((await open(answersTo(file, 'ann', verifier))).opened[0].answers.count).toBe(0);
    await open(answersTo(file, 'bo', verifier).replace('"bo"', '"ann"'));
    expect((await tallyRound(library, id)).steps[2]).toMatchObject({ tasks: 2, complete: 0 });
  });
});

it('a team of two, with a share each, verify one another’s edits', async () => {
  await addLines(Array.from({ length: 6 }, (_, at) => `源${at} = 元${at}`));
  const id = await draw('cleaning', PAIR);
  for (const answer of [() => 1, ({ texts }) => `${texts[0]}ね`, () => 0]) {
    const files = [await fileOf(id, { index: 0, of: 2 }), await fileOf(id, { index: 1, of: 2 })];
    await open(answersTo(files[0], 'ann', answer), answersTo(files[1], 'bo', answer));
  }
  expect((await tallyRound(library, id)).steps.map(({ complete }) => complete)).toEqual([6, 6, 6]);
});

it('half of the verifiers are no majority', async () => {
  await addLines(LINES.slice(0, 1));
  const id = await draw('cleaning', PAIR);
  await canvass(id, { ann: judge });
  await canvass(id, { ann: editor });
  await canvass(id, { bo: verifier, cy: (task) => 1 - verifier(task) });
  expect(await outcomes(id)).toEqual({ declined: ['また明日'] });
});

it('nobody is asked about a pair that has changed', async () => {
  await addLines(LINES);
  const id = await draw('cleaning', PAIR);
  await correct(0, 'じゃあね');
  expect((await fileOf(id)).match(/明日|じゃあね|おはよう/g)).toEqual(['おはよう']);
});

describe('accepted edits', () => {
  it('mend every copy of the pair, hold back what loses a number, and undo to the very rows', async () => {
    await addLines(LINES);
    await addLines(['また 明日だです = 明天见'], { id: 'turned', languages: ['ja', 'zh'] });
    const { rows } = await readEpisode(library, 'episode');
    const id = await verified();
    expect(await applyReady(library, id)).toEqual({ count: 1, spared: 0 });
    expect(await targets()).toEqual(['また明日', '3時に集合するです', 'おはよう']);
    expect((await pairsIn('turned'))[0].texts).toEqual(['また明日', '明天见']);
    expect((await readEpisode(library, 'episode')).rows[0].cells[1][0].correction.by).toBe('ann');
    expect(await outcomes(id)).toEqual({ applied: ['また明日'], held: ['集合するんですよ'] });
    expect((await tallyRound(library, id)).apart.count).toBe(0);

    await undoAll(library, id, ann);
    expect((await readEpisode(library, 'episode')).rows).toEqual(rows);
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
  const turned = await fileOf(await draw('cleaning', PAIR, { spareSets: true }, ['ja', 'zh']));
  expect(pairs.filter(([source]) => !turned.includes(source))).toEqual(before);

  const id = await draw('cleaning', PAIR, { spareSets: true });
  await canvass(id, { ann: () => 1 });
  await canvass(id, { ann: ({ texts }) => texts[0].replace('会うです', '会いましょう') });
  await canvass(id, { bo: ({ texts }) => texts.findIndex((text) => text.endsWith('ましょう')) });
  expect(await applyReady(library, id)).toEqual({ count: 30, spared: 0 });
  expect(await held()).toEqual(before);
});

it('a pair that has joined the test set since it was drawn is left alone', async () => {
  await addLines(LINES);
  const id = await verified({ spareSets: true });
  const test = [{ texts: ['明天见', 'また 明日だです'], series: 'Series', episode: '01', row: 0 }];
  await writeFrozenSets(library, 'ja-zh', { version: 1, languages: ['zh', 'ja'], heldSeries: [], dev: [], test });
  expect(await applyReady(library, id)).toEqual({ count: 0, spared: 1 });
  expect((await targets())[0]).toBe('また 明日だです');
});
