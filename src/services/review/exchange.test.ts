import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded, shuffled } from '../../base/random';
import { library } from '../../storage/library';
import { agendaOf } from './agenda';
import { tallyRound } from './cases';
import { writeAnswersFile } from './exchange';
import { mergeRoundParts, readWholeRound } from './parts';
import { readRound } from './reading';
import { addLines, answersTo, canvass, draw, emptyLibrary, fileOf, open } from './testing';

const numbered = (count) => Array.from({ length: count }, (_, at) => `源${at} = 訳${at}`);
const gradesIn = async (id) => (await tallyRound(library, id)).steps[0].all.counts;
const sourcesIn = (file) =>
  JSON.parse(file).sheets.flatMap(({ tasks }) => Object.values(tasks).map(({ source }) => source));

async function partsOf(id) {
  const parts = [];
  for await (const part of readWholeRound(library, id)) parts.push(JSON.parse(JSON.stringify(part)));
  return parts;
}

describe('answers', () => {
  it('count once, and the later stands in whichever order they are imported', async () => {
    await addLines(numbered(3));
    const id = await draw('adequacy');
    const file = await fileOf(id);
    const [early, late] = [answersTo(file, 'ann', () => 1, 10), answersTo(file, 'ann', () => 5, 20)];
    const { opened } = await open(late, early, late);
    expect(opened.map(({ answers }) => answers.fresh)).toEqual([3, 0, 0]);
    expect(await gradesIn(id)).toEqual([0, 0, 0, 0, 3]);
  });

  it('leave in a file only for the person who gave them', async () => {
    await addLines(numbered(3));
    const id = await draw('adequacy');
    await canvass(id, { ann: () => 1, bo: () => 2 });
    const { blob, count } = await writeAnswersFile(library, id, { id: 'bo', name: 'Bo' });
    expect(count).toBe(3);
    expect(Object.values(JSON.parse(await blob.text()).sheets[0].answers).map(([, grade]) => grade)).toEqual([2, 2, 2]);
  });

  it.each([
    ['cut short', (text) => text.slice(0, -9), 'cut short'],
    ['of another kind', () => '{"format":"other"}', 'not a round file'],
    ['from a newer release', (text) => text.replace('"version":1', '"version":2'), 'newer release'],
    ['with a grade off the scale', (text) => text.replace('[1,4]}', '[1,9]}'), 'damaged at “sheets.0.answers.2.1”'],
    ['for another round', (text) => text.replace(/"round":"\w+"/, '"round":"other"'), 'not created in this library'],
  ])('%s are refused whole, and cost other files nothing', async (_, spoil, cause) => {
    await addLines(numbered(3));
    const id = await draw('adequacy');
    const file = await fileOf(id);
    const { refused } = await open(
      spoil(answersTo(file, 'ann', () => 4)),
      `\ufeff${answersTo(file, 'bo', () => 5)}\r\n`,
    );
    expect(refused.map((refusal) => refusal.cause.en)).toEqual([expect.stringContaining(cause)]);
    expect(await gradesIn(id)).toEqual([0, 0, 0, 0, 3]);
  });
});

describe('a round file', () => {
  it('opens in an empty library as tasks without results, across chunks', async () => {
    await addLines(numbered(1200));
    const id = await draw('adequacy');
    const file = await fileOf(id);
    await emptyLibrary();
    await open(file, file);
    expect((await readRound(library, id)).plan).toBeUndefined();
    expect((await agendaOf(library, id, 'ann')).get('adequacy').map(({ total }) => total)).toEqual([1000, 200]);
  });

  it('is divided evenly, with each task in as many shares as it needs answers', async () => {
    await addLines(numbered(10));
    const id = await draw('adequacy', { needs: { adequacy: 3 } });
    const shares = await Promise.all(
      [0, 1, 2, 3, 4].map(async (index) => sourcesIn(await fileOf(id, { index, of: 5 }))),
    );
    expect(shares.map(({ length }) => length)).toEqual([6, 6, 6, 6, 6]);
    for (const source of new Set(shares.flat()))
      expect(shares.filter((share) => share.includes(source))).toHaveLength(3);
  });

  it('leaves out what has answers enough', async () => {
    await addLines(numbered(3));
    const id = await draw('adequacy', { needs: { adequacy: 1 } });
    await canvass(id, { ann: ({ source }) => (source === '源1' ? undefined : 3) });
    expect(sourcesIn(await fileOf(id))).toEqual(['源1']);
  });
});

it('two copies of a round merge to the same, in any order and any number of times', async () => {
  await addLines(numbered(4));
  const id = await draw('adequacy');
  const file = await fileOf(id);
  await open(answersTo(file, 'ann', () => 1, 5));
  const before = await partsOf(id);
  await open(
    answersTo(file, 'ann', () => 2, 5),
    answersTo(file, 'bo', () => 3, 9),
  );
  const after = await partsOf(id);
  await fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => {
      await emptyLibrary();
      for (const part of shuffled([...before, ...after, ...before], seeded(seed)))
        await mergeRoundParts(library, [part]);
      expect(await partsOf(id)).toEqual(after);
    }),
    { numRuns: 20 },
  );
});
