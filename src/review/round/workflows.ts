// A workflow says which tasks an item gives rise to, given the answers so far. Nothing else is stored of its progress.
import type { Chunk } from './parts';
import { countNeeded, countsOf, pollOf, rewritesOf, seal } from './polls';
import type { Poll, Rewrite } from './questions';
import { needOf, type Context, type LedRound, type QuestionId, type Rules, type WorkflowId } from './round';

interface Workflow {
  readonly questions: readonly QuestionId[];
  readonly defaults: Rules;
  /** What an accepted text becomes in its row. */
  readonly writes?: 'correction' | 'equivalent';
  /** For the item at `place` in the chunk, in the order of the questions. */
  pollsOf(chunk: Chunk, place: number, round: LedRound): Poll[];
}

function asking(question: QuestionId, need: number): Workflow {
  return {
    questions: [question],
    defaults: { needs: { [question]: need } },
    pollsOf(chunk, place) {
      const { source, target, examples, context } = chunk.items[place];
      return [pollOf(chunk, question, String(place), { source, texts: [target], examples, context })];
    },
  };
}

/** A fluency judge must see no source, and a verifier no translation that may be the original of another task. */
const oneSideOf = (context: Context | undefined, side: 'source' | 'target'): Context | undefined =>
  context && {
    before: context.before && { [side]: context.before[side] },
    after: context.after && { [side]: context.after[side] },
  };

/** The key and the order come from the round's secret, so that neither tells which text is the edit. */
function verification(chunk: Chunk, place: number, { plan }: LedRound, edit: Rewrite): Poll {
  const { source, target, context } = chunk.items[place];
  const sealed = seal(plan.secret, chunk.number, place, edit.text);
  const key = `e${sealed.slice(1)}`;
  const texts = sealed[0] < '8' ? [target, edit.text] : [edit.text, target];
  return pollOf(chunk, 'verify', key, { source, texts, context: oneSideOf(context, 'source') }, edit);
}

/** A step that has answers stays, whatever the numbers are changed to. */
function cleaningPolls(chunk: Chunk, place: number, round: LedRound): Poll[] {
  const { source, target, context } = chunk.items[place];
  const fluency = pollOf(chunk, 'fluency', String(place), { texts: [target], context: oneSideOf(context, 'target') });
  const editing = pollOf(chunk, 'edit', String(place), { source, texts: [target], context });
  const [judges, answers] = [needOf(round, 'fluency'), fluency.votes.length];
  // With more answers than were needed, the same share of them must object.
  const isUnnatural =
    answers >= judges && countsOf(fluency)[1] * judges >= (round.rules.objections ?? judges) * answers;
  if (!isUnnatural && !editing.votes.length) return [fluency];
  const verifications = rewritesOf(editing).map((edit) => verification(chunk, place, round, edit));
  // Verifying waits for the last editor, who would otherwise be shown the others' edits.
  const isEdited = editing.votes.length >= needOf(round, 'edit');
  return [
    fluency,
    editing,
    ...verifications.filter((poll) => isEdited || poll.votes.length || !countNeeded(round, poll)),
  ];
}

export const WORKFLOWS: Readonly<Record<WorkflowId, Workflow>> = {
  adequacy: asking('adequacy', 2),
  equivalence: { ...asking('equivalence', 1), writes: 'equivalent' },
  cleaning: {
    questions: ['fluency', 'edit', 'verify'],
    defaults: { needs: { fluency: 5, edit: 3, verify: 5 }, objections: 4 },
    writes: 'correction',
    pollsOf: cleaningPolls,
  },
  dictionary: asking('entry', 1),
};
