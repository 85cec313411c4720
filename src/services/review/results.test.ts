import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { ann } from '../../model/testing';
import { newRound } from '../../review/drawing/create';
import { headPart } from '../../review/round/parts';
import { library } from '../../storage/library';
import { tallyRound } from './cases';
import { mergeRoundParts } from './parts';
import { readRound } from './reading';
import { applyReady, undoAll } from './rulings';
import { drawFromSystems } from './systems';
import { writeTable } from './tables';
import { addLines, canvass, draw, fileOf, pairsIn } from './testing';

const tableOf = async (id, kind) =>
  (await (await writeTable(library, id, kind, new Map([['ann', 'Ann']]))).text()).trim().split(/\r?\n/);

const file = (name, content) => new File([content], name);

describe('adequacy', () => {
  it('is drawn by the filter, in either direction', async () => {
    await addLines(['早上好 = おはよう', '?明天见 = また明日', '落单 =']);
    await addLines(['再见 = さようなら'], { id: 'other', series: 'Other' });
    const sizeOf = async (filter) => (await readRound(library, await draw('adequacy', undefined, filter))).plan.size;
    expect([await sizeOf({}), await sizeOf({ pairs: 'all' }), await sizeOf({ series: 'Other' })]).toEqual([2, 3, 1]);
    await expect(sizeOf({ pairs: 'checked' })).rejects.toThrow('nothing to review');
    expect(await fileOf(await draw('adequacy', undefined, {}, ['ja', 'zh']))).toContain('"source":"おはよう"');
  });

  it('has a mean for all, each group and each reviewer, and exports its disputes', async () => {
    await addLines(['早上好 = おはよう', '明天见 = また明日']);
    const id = await draw('adequacy');
    await canvass(id, { ann: () => 5, bo: () => 4, cy: ({ source }) => (source === '早上好' ? 4 : 2) });
    await mergeRoundParts(library, [headPart(id, 1, { 'group/ann': 'A', 'group/bo': 'A', 'group/cy': 'B' })]);
    const [{ all, groups, people }] = (await tallyRound(library, id)).steps;
    const means = [all, groups.get('A'), groups.get('B'), people.get('ann')].map(({ mean }) => mean.value);
    expect(means).toEqual([4, 4.5, 3, 5]);
    expect(await tableOf(id, 'disputed')).toEqual([
      'item,zh,ja,systems,question,edit,outcome,disputed,set apart,Ann,bo,cy',
      expect.stringMatching(/^\d,明天见,また明日,,adequacy,,,yes,,5,4,2$/),
    ]);
    expect(await tableOf(id, 'results')).toContain('adequacy,reviewer,Ann,mean,5,,');
  });

  it('grades systems that the file does not name, in the direction of their outputs', async () => {
    const test = file('test.tsv', 'zh\tja\r\n大家早上好\tみんなおはよう\r\n我们明天见\tまた明日ね\r\n');
    const outputs = [file('large.txt', '大家早上好\n我们明天见\n'), file('small.txt', '大家早上好\n明天')];
    const id = await drawFromSystems(
      library,
      { name: 'Round', workflow: 'adequacy', size: 9, seed: 1 },
      [test],
      outputs,
    );
    expect(await fileOf(id)).not.toMatch(/large|small|system/);
    await canvass(id, { ann: ({ texts }) => (texts[0] === '明天' ? 2 : 5) });
    const { languages, plan } = await readRound(library, id);
    expect([languages, plan.size, plan.systems[0].bleu]).toEqual([['ja', 'zh'], 3, 100]);
    const { systems } = (await tallyRound(library, id)).steps[0];
    expect([systems.get(0).mean.value, systems.get(1).mean.value]).toEqual([5, 3.5]);
  });
});

describe('systems’ files', () => {
  const TEST = '<subtitle> 大家早上好\tみんなおはよう\n<subtitle> 我们明天见\tまた明日ね\n';
  const OUTPUT = file('a.txt', 'みんなおはよう\nまた明日ね\n');
  const start = (test, ...outputs) =>
    drawFromSystems(library, { name: 'Round', workflow: 'adequacy', size: 9, seed: 1 }, [test], outputs);

  it.each([
    ['tables', { 'train.tsv': '再见\tさようなら\n', 'test.tsv': TEST }],
    [
      'line-aligned files',
      {
        'dev.zh': '再见\n',
        'dev.ja': 'さようなら\n',
        'test.zh': '大家早上好\n我们明天见\n',
        'test.ja': 'みんなおはよう\nまた明日ね\n',
      },
    ],
  ])('find the test set in a whole corpus of %s', async (_, texts) => {
    const entries = Object.entries({ ...texts, 'manifest.json': '{\n  "seed": 1\n}\n' }).map(([name, text]) => [
      name,
      strToU8(text),
    ]);
    const { plan } = await readRound(
      library,
      await start(file('corpus.zip', zipSync(Object.fromEntries(entries))), OUTPUT),
    );
    expect(plan).toMatchObject({ population: 2, systems: [{ bleu: 100 }] });
  });

  it.each([
    ['several columns', '1\tみんなおはよう\n2\tまた明日ね\n'],
    ['same language', '大家早上好\n我们明天见\n'],
    ['has 0 lines', ''],
  ])('are refused with “%s”', async (cause, text) => {
    await expect(start(file('test.tsv', TEST), OUTPUT, file('b.txt', text))).rejects.toThrow(cause);
  });
});

describe('content equivalence', () => {
  const marking =
    (equivalent) =>
    ({ source }) =>
      source === '明天见，老师' ? { omitted: [[3, 6]], added: [], equivalent } : { omitted: [], added: [] };

  it('gives rates, and keeps the equivalent beside the original until it is undone', async () => {
    await addLines(['明天见，老师 = また明日', '早上好 = おはよう']);
    const id = await draw('equivalence');
    await canvass(id, { ann: marking('先生、また明日') });
    const { omitted, added } = (await tallyRound(library, id)).rates;
    expect([omitted.pairs.value, omitted.characters.value, added.pairs.value]).toEqual([1 / 2, 2 / 8, 0]);
    await applyReady(library, id);
    expect((await pairsIn())[0]).toMatchObject({
      texts: ['明天见，老师', 'また明日'],
      equivalent: ['明天见，老师', '先生、また明日'],
    });
    await undoAll(library, id, ann);
    expect((await pairsIn())[0].equivalent).toBeUndefined();
  });

  it('never writes over another round’s equivalent', async () => {
    await addLines(['明天见，老师 = また明日']);
    for (const text of ['先生、また明日', 'また明日、先生']) {
      const id = await draw('equivalence');
      await canvass(id, { ann: marking(text) });
      await applyReady(library, id);
    }
    expect((await pairsIn())[0].equivalent[1]).toBe('先生、また明日');
  });
});

it('a dictionary scores 1 for Accurate and a half for Unsure', async () => {
  const items = ['2', '2', '1', '0', '0'].map((source) => ({ source, target: '語' }));
  const setup = { name: 'Round', workflow: 'dictionary', size: 5, seed: 1 };
  const { id, parts } = newRound(setup, { languages: ['zh', 'ja'], items, population: 5 });
  await mergeRoundParts(library, parts);
  await canvass(id, { ann: ({ source }) => Number(source), bo: () => 2 });
  const { all, people } = (await tallyRound(library, id)).steps[0];
  expect([people.get('ann').mean.value, all.mean.value]).toEqual([0.5, 0.75]);
});
