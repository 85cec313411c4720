import { expect, test } from 'vitest';
import { writeBackup } from '../../formats/backup';
import { partKey } from '../../review/round/parts';
import { library as lead } from '../../storage/library';
import { temporaryLibrary } from '../../storage/temporary';
import { backupItems } from '../backup/items';
import { restore } from '../backup/restore';
import { openReviewFiles, writeAnswersFile } from '../review/exchange';
import { changeHead } from '../review/head';
import { mergeRoundParts } from '../review/parts';
import { readChunk } from '../review/reading';
import { addLines, draw, fileOf, open } from '../review/testing';
import { becomePerson, findNamesake, listPeople, partPeople, readIdentities, recogniseOwner } from './people';
import { ALIAS, OWNER, PERSON, writeSetting } from './settings';

const ignore = () => {};
const copy = async (from, to) =>
  (await restore(to, await new Response(writeBackup(backupItems(from, undefined, ignore))).blob(), ignore)).owner;

async function reviewing() {
  await addLines(['早 = おはよう', '好 = はい', '不 = いいえ']);
  const round = await draw('cleaning', { needs: {} });
  const reviewer = temporaryLibrary();
  await openReviewFiles(reviewer, [{ path: 'round.json', blob: new Blob([await fileOf(round)]) }]);
  const [[question, tasks]] = Object.entries((await readChunk(reviewer, round, 0)).tasks);
  const keys = Object.keys(tasks);
  return {
    round,
    reviewer,
    answer: (library, person, task) =>
      mergeRoundParts(library, [
        { round, key: partKey(0, 'answers', question, person), entries: { [keys[task]]: [Date.now(), 1] } },
      ]),
    answered: async (library) =>
      (await readChunk(library, round, 0)).sheets[question].map(({ by, answers }) => [by, Object.keys(answers).length]),
    answersOf: async (library, id) => (await writeAnswersFile(library, round, { id, name: '' })).blob.text(),
  };
}

test('a reviewer with no name claims their answers in a new browser, and the lead counts one person', async () => {
  const { reviewer, answer, answered, answersOf } = await reviewing();
  await answer(reviewer, 'old', 0);
  const [moved, me] = [temporaryLibrary(), { id: 'new', name: '' }];
  expect(await recogniseOwner(moved, me, await copy(reviewer, moved))).toEqual({ id: 'old', name: '', isSure: false });

  await answer(moved, 'new', 0);
  await answer(moved, 'new', 1);
  expect((await open(await answersOf(moved, 'new'))).refused).toEqual([]);
  await becomePerson(moved, me, 'old');
  await open(await answersOf(moved, 'old'));
  expect([await answered(moved), await answered(lead), await listPeople(moved)]).toEqual([
    [['old', 2]],
    [['old', 2]],
    ['old'],
  ]);

  await partPeople(moved, me, { id: 'old', name: '' });
  expect(await answered(moved)).toEqual([
    ['new', 2],
    ['old', 1],
  ]);
});

test('the owner is known by their name, typed before or after the restore, and a colleague of that name is asked', async () => {
  const { reviewer, answer } = await reviewing();
  await writeSetting(reviewer, `${PERSON}old`, 'Ann');
  await writeSetting(reviewer, OWNER, 'old');
  const [before, after, ann] = [temporaryLibrary(), temporaryLibrary(), { id: 'new', name: 'ann ' }];
  await writeSetting(before, `${PERSON}new`, 'ann');
  expect(await recogniseOwner(before, ann, await copy(reviewer, before))).toMatchObject({ id: 'old', isSure: true });
  expect(await recogniseOwner(before, { id: 'new', name: 'Bo' }, 'old')).toBeUndefined();

  await recogniseOwner(after, { id: 'new', name: '' }, await copy(reviewer, after));
  expect(await findNamesake(after, ann)).toMatchObject({ id: 'old', isSure: true });

  await answer(lead, 'new', 0);
  expect(await recogniseOwner(lead, ann, await copy(reviewer, lead))).toMatchObject({ isSure: false });
});

test('two browsers that carried on as each other are one person', async () => {
  const library = temporaryLibrary();
  for (const [from, to] of ['ab', 'ba', 'cb']) await writeSetting(library, ALIAS + from, to);
  expect([...'abcd'].map(await readIdentities(library))).toEqual([...'aaad']);
});

test('answers for a round in the trash are refused until it is restored', async () => {
  const { round, reviewer, answer, answersOf } = await reviewing();
  await answer(reviewer, 'ann', 0);
  await changeHead(lead, round, { trashed: true });
  expect((await open(await answersOf(reviewer, 'ann'))).refused[0].cause.en).toMatch(/in the trash/);
  await changeHead(lead, round, { trashed: false });
  expect((await open(await answersOf(reviewer, 'ann'))).opened[0].answers.fresh).toBe(1);
});
