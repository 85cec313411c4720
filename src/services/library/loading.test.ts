// Node reads the model of meaning on demand, so only a stricter stand-in shows a use that would fail in a browser.
import { expect, test, vi } from 'vitest';
import { Person, RELEASES } from '../testing';

const worker = vi.hoisted(() => ({ hasModel: false }));

vi.mock('../../meaning', async (importOriginal) => {
  const real = await importOriginal();
  return {
    ...real,
    loadMeaning: async () => void (worker.hasModel = true),
    meaningFor(...args) {
      if (!worker.hasModel) throw new Error('The model was used before it was loaded.');
      return real.meaningFor(...args);
    },
  };
});

function inNewWorker(job) {
  worker.hasModel = false;
  return job();
}

test('styles, another file, a merge of the two, an undo and re-aligning each load the model first', async () => {
  const [lead, bo] = [await Person.withEpisode('lead'), await Person.withEpisode('bo')];
  await inNewWorker(() => lead.restyle('Extra', 'sign'));
  await inNewWorker(() => bo.replaceFile(1));
  await inNewWorker(async () => lead.receive(await bo.handOut()));
  await inNewWorker(() => bo.replay('undo'));
  await inNewWorker(() => lead.bringUpToDate());
  const { tracks } = await lead.episode();
  expect(tracks.map(({ length }) => length)).toEqual([4, RELEASES[1].episode.tracks[1].length]);
});
