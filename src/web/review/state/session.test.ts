import { beforeEach, expect, it, vi } from 'vitest';
import { startDictionaryRound } from '../../../services/review/dictionary';
import { readRound } from '../../../services/review/reading';
import { library } from '../../../storage/library';
import { whenSaved } from '../../kit/saving';
import { ReviewSession } from './session';
import '../../../services/review/testing';

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('removeEventListener', () => {});

const SIZE = 1002;
let round;

beforeEach(async () => {
  const entries = Array.from({ length: SIZE }, (_, at) => ({ words: [`${at}`, '語'], examples: [] }));
  round = await readRound(
    library,
    await startDictionaryRound(library, { languages: ['zh', 'ja'], entries, name: 'Round', population: SIZE, seed: 1 }),
  );
});

async function sitDown() {
  await whenSaved();
  const session = new ReviewSession(round, 'entry', 'ann');
  await session.resume();
  const current = () => {
    const { tasks, index } = session.store.getState().place;
    return tasks[index];
  };
  const expectAt = (source) => vi.waitFor(() => expect(current()?.task.source).toBe(source), { timeout: 20_000 });
  return { session, current, expectAt };
}

it('moves on and back across chunks, and returns to what was skipped', async () => {
  const { session, current, expectAt } = await sitDown();
  for (let skipped = 0; skipped < 999; skipped++) session.skip();
  session.answer(2);
  await expectAt('1000');
  session.back();
  await expectAt('999');
  expect(current().answer).toBe(2);
  session.answer(1);
  await expectAt('1000');
  session.answer(0);
  session.answer(0);
  await expectAt('0');
  session.back();
  await expectAt('1001');
  session.skip();
  await expectAt(undefined);
  session.back();
  await expectAt('1001');
});

it('resumes where the person left off, with a changed answer kept', async () => {
  const { session } = await sitDown();
  session.answer(2);
  session.back();
  session.answer(0);
  const again = await sitDown();
  await again.expectAt('1');
  again.session.back();
  expect(again.current().answer).toBe(0);
});
