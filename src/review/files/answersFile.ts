import { headPart, partKey, type Chunk } from '../round/parts';
import { VERSION, type Round } from '../round/round';
import type { RoundPart } from '../round/stamped';
import { WORKFLOWS } from '../round/workflows';
import type { AnswersFile } from './schema';

/** One person's answers in a chunk, and nobody else's. */
export const ownSheets = (round: Round, chunk: Chunk, person: string): AnswersFile['sheets'] =>
  WORKFLOWS[round.workflow].questions.flatMap((question) => {
    const answers = chunk.sheets[question]?.find(({ by }) => by === person)?.answers;
    return answers ? [{ question, chunk: chunk.number, answers } as AnswersFile['sheets'][number]] : [];
  });

export const answersFile = (
  { id, name }: Round,
  reviewer: AnswersFile['reviewer'],
  sheets: AnswersFile['sheets'],
  saved: number,
): AnswersFile => ({ format: 'awase-answers', version: VERSION, round: id, name, reviewer, saved, sheets });

export const partsOfAnswers = ({ round, reviewer, sheets }: AnswersFile): RoundPart[] =>
  sheets.map(({ question, chunk, answers }) => ({
    round,
    key: partKey(chunk, 'answers', question, reviewer.id),
    entries: answers,
  }));

export const partOfReviewer = ({ round, reviewer, saved }: AnswersFile): RoundPart =>
  headPart(round, saved, { [`name/${reviewer.id}`]: reviewer.name });
