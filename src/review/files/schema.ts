// The two files that travel between a round's lead and its reviewers. docs/review.md describes them.
import * as v from 'valibot';
import { Problem } from '../../base/errors';
import { messages } from '../messages';
import { QUESTIONS } from '../round/questions';
import { CHUNK, MOST_ITEMS, QUESTION_IDS, VERSION, WORKFLOW_IDS, type QuestionId } from '../round/round';

export const LARGEST_FILE_MB = 300;

const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const Time = whole(8e15);
const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const Name = v.pipe(v.string(), v.maxLength(1000));
const Key = v.pipe(v.string(), v.regex(/^(\d{1,3}|e[\da-f]{15})$/));
const ChunkNumber = whole(MOST_ITEMS / CHUNK);
const Language = v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[\da-z]{2,8})*$/i));

const Neighbour = v.optional(v.object({ source: v.optional(v.string()), target: v.optional(v.string()) }));

const tasksOf = (question: QuestionId) =>
  v.object({
    question: v.literal(question),
    chunk: ChunkNumber,
    tasks: v.record(
      Key,
      v.object({
        source: question === 'fluency' ? v.optional(v.never()) : v.string(),
        texts: v.pipe(v.array(v.string()), v.length(question === 'verify' ? 2 : 1)),
        examples: v.optional(v.array(v.strictTuple([v.string(), v.string()]))),
        context: v.optional(v.object({ before: Neighbour, after: Neighbour })),
        barred: v.optional(v.array(v.string())),
      }),
    ),
  });

const answersTo = (question: QuestionId) =>
  v.object({
    question: v.literal(question),
    chunk: ChunkNumber,
    answers: v.record(Key, v.strictTuple([Time, QUESTIONS[question].answer])),
  });

const RoundFile = v.object({
  format: v.literal('awase-round'),
  version: v.literal(VERSION),
  round: Id,
  name: v.pipe(Name, v.nonEmpty()),
  workflow: v.picklist(WORKFLOW_IDS),
  languages: v.strictTuple([Language, Language]),
  created: Time,
  chunks: ChunkNumber,
  sheets: v.array(v.variant('question', QUESTION_IDS.map(tasksOf))),
});

const AnswersFile = v.object({
  format: v.literal('awase-answers'),
  version: v.literal(VERSION),
  round: Id,
  name: Name,
  reviewer: v.object({ id: Id, name: Name, aliases: v.optional(v.pipe(v.array(Id), v.maxLength(100))) }),
  saved: Time,
  sheets: v.array(v.variant('question', QUESTION_IDS.map(answersTo))),
});

export type RoundFile = v.InferOutput<typeof RoundFile>;
export type AnswersFile = v.InferOutput<typeof AnswersFile>;

const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.picklist(['awase-round', 'awase-answers']), version: v.number() }),
);

export function parseReviewFile(text: string): RoundFile | AnswersFile {
  const envelope = v.safeParse(Envelope, text);
  if (!envelope.success) throw new Problem(messages.notReviewFile);
  const { format, version } = envelope.output;
  if (version > VERSION) throw new Problem(messages.tooNew);
  const file = v.safeParse(format === 'awase-round' ? RoundFile : AnswersFile, envelope.output, { abortEarly: true });
  if (!file.success) throw new Problem(messages.damaged((v.getDotPath(file.issues[0]) ?? format).slice(0, 80)));
  return file.output;
}
