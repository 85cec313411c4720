import { describe, expect, it } from 'vitest';
import { headPart } from '../../../review/round/parts';
import { library } from '../../../storage/library';
import { tallyRound } from '../cases';
import { mergeRoundParts } from '../parts';
import { addLines, answersTo, canvass, draw, fileOf, open } from '../testing';
import { correct, crowd, editor, judge, LINES, outcomes, PAIR, tasksIn, verified, verifier } from './testing';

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
    expect(new Set(tasks.flatMap(Object.keys))).toEqual(new Set(['source', 'texts', 'context', 'barred']));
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
  expect((await tasksIn(id)).map(({ texts }) => texts[0]).sort()).toEqual(['3時に集合するです', 'おはよう']);
});

it.each([
  [3, 2, 2, 'differ'],
  [3, 2, 2, 'agree'],
  [2, 2, 1, 'agree'],
  [2, 2, 1, 'differ'],
  [4, 3, 3, 'differ'],
  [6, 3, 5, 'differ'],
])('%i shares with %i editors and %i verifiers finish when the edits %s', async (of, edit, verify, edits) => {
  await addLines(Array.from({ length: 6 }, (_, at) => `源${at} = 元${at}`));
  const id = await draw('cleaning', { needs: { fluency: 1, edit, verify }, objections: 1 });
  const editing =
    (index) =>
    ({ texts }) =>
      `${texts[0]}ね${edits === 'differ' ? 'よ'.repeat(index) : ''}`;
  const verifying =
    () =>
    ({ texts }) =>
      texts.findIndex((text) => text.includes('ね'));
  for (const answer of [() => () => 1, editing, verifying]) {
    const files = await Promise.all(Array.from({ length: of }, (_, index) => fileOf(id, { index, of })));
    await open(...files.map((file, index) => answersTo(file, `p${index}`, answer(index))));
  }
  const { steps, proposals } = await tallyRound(library, id);
  expect([steps.map(({ missing }) => missing), proposals.ready.count]).toEqual([[0, 0, 0], 6]);
});

it('raising the numbers hides no work that is done', async () => {
  await addLines(LINES);
  const id = await verified();
  const before = await outcomes(id);
  const rules = { needs: { fluency: 3, edit: 2, verify: 1 }, objections: 2 };
  await mergeRoundParts(library, [headPart(id, Date.now() + 1, { rules })]);
  expect(await outcomes(id)).toEqual(before);
  expect((await tallyRound(library, id)).steps.map(({ missing }) => missing)).toEqual([6, 2, 0]);
});

it('a task comes with the lines around it, as far as its question allows', async () => {
  await addLines(LINES);
  const id = await draw('cleaning', PAIR);
  const context = async () => (await tasksIn(id)).find(({ texts }) => texts.includes('3時に集合するです')).context;
  expect(await context()).toEqual({ before: { target: 'また 明日だです' }, after: { target: 'おはよう' } });
  await canvass(id, { ann: judge });
  expect((await context()).after).toEqual({ source: '早上好', target: 'おはよう' });
  await canvass(id, { ann: editor });
  expect(await context()).toEqual({ before: { source: '明天见' }, after: { source: '早上好' } });
});
