import { beforeEach } from 'vitest';
import { pairsOf } from '../../corpus/pairs';
import { episodeOf } from '../../model/testing';
import { answersFile } from '../../review/files/answersFile';
import { partsOfRoundFile } from '../../review/files/roundFile';
import { parseReviewFile } from '../../review/files/schema';
import { chunkOf, roundOf } from '../../review/round/parts';
import { assignmentsIn } from '../../review/round/tasks';
import { db } from '../../storage/database';
import { library } from '../../storage/library';
import { addEpisode, readEpisode } from '../library/episodes';
import { drawFromCorpus } from './drawing';
import { openReviewFiles, writeRoundFile } from './exchange';

export const emptyLibrary = () => Promise.all(db.tables.map((table) => table.clear()));

beforeEach(emptyLibrary);

const WHOLE = { index: 0, of: 1 };

export const addLines = (lines, fields = {}) => addEpisode(library, { episode: episodeOf(lines, fields), files: [] });

export const draw = (workflow, rules, filter = {}, languages = ['zh', 'ja']) =>
  drawFromCorpus(library, { name: 'Round', workflow, size: Infinity, seed: 1, rules }, languages, {
    pairs: 'exported',
    ...filter,
  });

export const pairsIn = async (id = 'episode') => pairsOf(await readEpisode(library, id)).pairs;

export const fileOf = async (id, share = WHOLE) => (await writeRoundFile(library, id, share)).blob.text();

export const open = (...texts) =>
  openReviewFiles(
    library,
    texts.map((text) => ({ path: 'file.json', blob: new Blob([text]) })),
  );

/** The answers file of someone who opens a round file elsewhere, and answers each task that `answer` has a word on. */
export function answersTo(roundFile, person, answer, at = 1) {
  const parts = partsOfRoundFile(parseReviewFile(roundFile), 0);
  const round = roundOf(parts.find(({ key }) => key === 'head'));
  const sheets = Array.from({ length: round.chunks }, (_, chunk) => {
    const own = parts.filter(({ key }) => parseInt(key) === chunk);
    return Array.from(assignmentsIn(round, chunkOf(chunk, own), person), ([question, tasks]) => {
      const entries = tasks.map(({ key, task }) => [key, [at, answer(task, question)]]);
      return { question, chunk, answers: Object.fromEntries(entries.filter(([, [, given]]) => given !== undefined)) };
    });
  });
  return JSON.stringify(answersFile(round, { id: person, name: person.toUpperCase() }, sheets.flat(), at));
}

/** Sends the round to everyone, and imports what comes back. */
export async function canvass(id, people) {
  const file = await fileOf(id);
  const { refused } = await open(...Object.entries(people).map(([person, answer]) => answersTo(file, person, answer)));
  if (refused.length) throw new Error(refused[0].cause.en);
}
