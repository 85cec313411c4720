import { expect, test } from 'vitest';
import { alignTracks, realign } from '../../align';
import { untranslatedRow } from '../../align/prose/unpaired';
import { SCENES, staged } from '../../align/timed/testing';
import { pairsOf } from '../../corpus/pairs';
import { carryOver } from '../../importing/carry-over';
import { isDoubtful, isTouched } from '../../model/row';
import { ann, episodeOf } from '../../model/testing';
import { STRICTEST, thresholdOf, withThreshold } from '../../model/threshold';
import { temporaryLibrary } from '../../storage/temporary';
import { ID, Person, TOUCHES } from '../testing';
import { addEpisode, readEpisode } from './episodes';
import { listEpisodes } from './listings';
import { readThreshold, setThreshold } from './threshold';

async function libraryWith(episode) {
  const library = temporaryLibrary();
  await addEpisode(library, { episode, files: [] });
  return library;
}

test('the summary and the export follow the threshold, and decisions do not', async () => {
  const plain = episodeOf(['a = A', 'b = B', 'c = C', 'd = D']);
  const states = [0.7, 0.85, 0.93].map((confidence) => ({ is: 'suggested', confidence }));
  const rows = plain.rows.map((row, at) => ({ ...row, state: states[at] ?? { is: 'confirmed', ...ann } }));
  const library = await libraryWith({ ...plain, rows });
  for (const [threshold, doubtful] of [
    [0.8, 1],
    [0.95, 3],
    [0.9, 2],
  ]) {
    await setThreshold(library, [plain.id], threshold);
    const episode = await readEpisode(library, plain.id);
    expect(await readThreshold(library, plain.id)).toBe(threshold);
    expect((await listEpisodes(library))[0].rows.doubtful).toBe(doubtful);
    expect(pairsOf(episode, { unit: 'row' }).pairs).toHaveLength(4 - doubtful);
    expect(episode.rows.filter(isTouched)).toEqual([rows[3]]);
  }
});

test('it outlasts aligning and reading again, and the rows that it makes doubtful have reasons', async () => {
  const texts = staged(SCENES.ferry, { jitter: 1800 });
  const { rows, clock } = alignTracks(texts);
  const library = await libraryWith({ ...episodeOf([]), ...texts, rows, clock });
  const [{ id }] = await listEpisodes(library);
  await setThreshold(library, [id], 0.99);
  const episode = await readEpisode(library, id);
  const doubts = episode.rows.filter(isDoubtful);
  expect(doubts.length).toBeGreaterThan(rows.filter(isDoubtful).length);
  expect(doubts.filter(({ state }) => !state.reason)).toEqual([]);
  expect(thresholdOf(realign(episode).rows)).toBe(0.99);
  expect(thresholdOf(carryOver(episode, episode).episode.rows)).toBe(0.99);
});

test('moved while an episode is handed out, it stays, and so does the re-alignment that comes back', async () => {
  const [lead, bo] = [await Person.withEpisode('lead'), await Person.withEpisode('bo')];
  const cellsOf = async (person) => (await person.episode()).rows.map(({ cells }) => cells);
  await bo.edit(0, (state, library) => TOUCHES.shift(state, 2, library));
  expect(await cellsOf(bo)).not.toEqual(await cellsOf(lead));
  await setThreshold(lead.library, [ID], 0.8);
  await lead.receive(await bo.handOut());
  expect(await cellsOf(lead)).toEqual(await cellsOf(bo));
  expect(new Set((await lead.episode()).rows.map(({ state }) => state.threshold))).toEqual(new Set([0.8]));
  expect(await lead.receive(await bo.handOut())).toMatchObject({ unchanged: 1 });
});

test('it makes no doubts of the sentences that mining leaves over', () => {
  const leftOver = episodeOf(['a =']).rows[0].cells[0].map(untranslatedRow);
  expect(withThreshold(leftOver, STRICTEST).map(isDoubtful)).toEqual([false]);
});
