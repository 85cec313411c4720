// What becomes of the texts that reviewers wrote.
import { countsOf, rewritesOf } from '../round/polls';
import type { Poll, Rewrite } from '../round/questions';
import type { Item, Round, Ruling } from '../round/round';
import { isOpen } from '../round/tasks';
import { lossesOf, type Losses } from './losses';
import type { RulingStatus } from './rows';

/**
 * ready: accepted by the reviewers. held: accepted, but it loses something. waiting: not yet verified.
 * declined: outvoted, beaten by another edit, or refused by the lead. apart: the pair has changed since.
 */
export const PROPOSAL_STATUSES = ['ready', 'held', 'waiting', 'applied', 'declined', 'apart'] as const;

export type ProposalStatus = (typeof PROPOSAL_STATUSES)[number];

interface Candidate extends Rewrite {
  /** How many verifiers found it better, of how many. */
  readonly votes?: readonly [better: number, all: number];
  readonly losses?: Losses;
  readonly isWaiting: boolean;
  readonly support: number;
}

export interface Proposal extends Omit<Candidate, 'isWaiting' | 'support'> {
  /** The item's number in the round, from 0. */
  readonly item: number;
  /** Of its first copy, packed. */
  readonly bookmark?: string;
  readonly source: string;
  readonly original: string;
  readonly outcome: ProposalStatus;
}

function candidatesIn(round: Round, poll: Poll, original: string): Candidate[] {
  if (!poll.edit && poll.question !== 'equivalence') return [];
  const isWaiting = isOpen(round, poll);
  // An equivalent is kept beside the original and takes nothing away, so it needs no vote.
  if (!poll.edit) {
    return rewritesOf(poll).map(({ text, authors }) => ({ text, authors, isWaiting, support: authors.length }));
  }
  const { text, authors } = poll.edit;
  const [better, all] = [countsOf(poll)[1], poll.votes.length];
  // With no verifier needed, its several editors are its support.
  const share = all ? better / all : 1;
  const support = share > 0.5 ? share : 0;
  return [{ text, authors, votes: [better, all], losses: lossesOf(original, text), isWaiting, support }];
}

const bestFirst = (a: Candidate, b: Candidate): number =>
  Number(!b.losses) - Number(!a.losses) || b.support - a.support || (a.text < b.text ? -1 : 1);

export function proposalsOf(
  round: Round,
  { item, polls, standing, ruling }: { item: Item; polls: readonly Poll[]; standing: RulingStatus; ruling: Ruling },
  number: number,
): Proposal[] {
  const candidates: Candidate[] = [];
  for (const poll of polls) candidates.push(...candidatesIn(round, poll, item.target));
  const isApplied = standing === 'applied' && typeof ruling === 'string';
  // Its editor may since have thought again; what is in the corpus must still be there to undo.
  if (isApplied && !candidates.some(({ text }) => text === ruling)) {
    candidates.push({ text: ruling, authors: [], isWaiting: false, support: 0 });
  }
  if (!candidates.length) return [];
  const [winner] = candidates.filter(({ isWaiting, support }) => !isWaiting && support).sort(bestFirst);
  const outcomeOf = (candidate: Candidate): ProposalStatus => {
    if (standing === 'changed' || standing === 'taken') return 'apart';
    if (isApplied) return candidate.text === ruling ? 'applied' : 'declined';
    if (ruling === false) return 'declined';
    if (candidate.isWaiting) return 'waiting';
    return candidate !== winner ? 'declined' : candidate.losses ? 'held' : 'ready';
  };
  return candidates.map((candidate) => {
    const { text, authors, votes, losses } = candidate;
    const outcome = outcomeOf(candidate);
    const { source, target: original, bookmarks } = item;
    return { item: number, bookmark: bookmarks?.[0], source, original, text, authors, votes, losses, outcome };
  });
}
