import { beforeEach, expect, it, vi } from 'vitest';
import '../../../services/review/testing';
import { readRound } from '../../../services/review/reading';
import { whenSaved } from '../../saving/state/queue';
import { ReviewSession } from './session';
import { startDictionaryRound } from './start';

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('removeEventListener', () => {});

const SIZE = 1002;
let round;

beforeEach(async () => {
  const entries = Array.from({ length: SIZE }, (_, at) => ({ words: [`${at}`, '語'], examples: [] }));
  round = await readRound(await startDictionaryRound({ languages: ['zh', 'ja'], entries, population: SIZE, seed: 1 }));
});

async function sitDown() {
  await whenSaved();
  const desk = new ReviewSession(round, 'entry', 'ann');
  await desk.resume();
  const current = () => {
    const { tasks, index } = desk.store.getState().place;
    return tasks[index];
  };
  const expectAt = (source) => vi.waitFor(() => expect(current()?.task.source).toBe(source), { timeout: 20_000 });
  return { desk, current, expectAt };
}

it('moves on and back across chunks, and returns to what was skipped', async () => {
  const { desk, current, expectAt } = await sitDown();
  for (let skipped = 0; skipped < 999; skipped++) desk.skip();
  desk.answer(2);
  await expectAt('1000');
  desk.back();
  await expectAt('999');
  expect(current().answer).toBe(2);
  desk.answer(1);
  await expectAt('1000');
  desk.answer(0);
  desk.answer(0);
  await expectAt('0');
  desk.back();
  await expectAt('1001');
  desk.skip();
  await expectAt(undefined);
  desk.back();
  await expectAt('1001');
});

it('resumes where the person left off, with a changed answer kept', async () => {
  const { desk } = await sitDown();
  desk.answer(2);
  desk.back();
  desk.answer(0);
  const again = await sitDown();
  await again.expectAt('1');
  again.desk.back();
  expect(again.current().answer).toBe(0);
});
