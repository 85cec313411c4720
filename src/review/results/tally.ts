// A round's results, gathered an item at a time, so that a round of any size is never in memory at once.
import { countsOf, isDisputed } from '../round/polls';
import type { Poll } from '../round/questions';
import type { Item, LedRound, QuestionId } from '../round/round';
import { WORKFLOWS } from '../round/workflows';
import type { Case } from './cases';
import { PROPOSAL_STATUSES, type Proposal, type ProposalStatus } from './proposals';
import { RateTally, type Rates } from './rates';
import { StepTally, type QuestionResults } from './step';

/** How many of each list a page is given. The exported table has them all. */
const LISTED = 200;

export interface CountedList<T> {
  count: number;
  readonly first: T[];
}

export interface Asked {
  readonly number: number;
  readonly item: Item;
  readonly poll: Poll;
}

export interface Results {
  readonly steps: readonly QuestionResults[];
  readonly rates?: Rates;
  readonly disputed: CountedList<Asked>;
  /** Answered tasks about pairs that have changed since. They count for nothing else. */
  readonly apart: CountedList<Asked>;
  readonly proposals: Readonly<Record<ProposalStatus, CountedList<Proposal>>>;
}

const emptyList = <T>(): CountedList<T> => ({ count: 0, first: [] });

function list<T>(listed: CountedList<T>, value: T): void {
  if (listed.count++ < LISTED) listed.first.push(value);
}

export class Tally {
  private readonly steps: Map<QuestionId, StepTally>;
  private readonly rates?: RateTally;
  private readonly disputed = emptyList<Asked>();
  private readonly apart = emptyList<Asked>();
  private readonly proposals = Object.fromEntries(
    PROPOSAL_STATUSES.map((outcome) => [outcome, emptyList()]),
  ) as Results['proposals'];

  constructor(round: LedRound) {
    this.steps = new Map(WORKFLOWS[round.workflow].questions.map((id) => [id, new StepTally(round, id)]));
    if (this.steps.has('equivalence')) this.rates = new RateTally();
  }

  add({ number, item, standing, polls, proposals }: Case): void {
    for (const proposal of proposals) list(this.proposals[proposal.outcome], proposal);
    for (const poll of polls) {
      if (standing === 'changed') {
        if (poll.votes.length) list(this.apart, { number, item, poll });
        continue;
      }
      const counts = countsOf(poll);
      this.steps.get(poll.question)?.add(poll, counts, item);
      this.rates?.add(poll, item);
      if (isDisputed(poll, counts)) list(this.disputed, { number, item, poll });
    }
  }

  result(): Results {
    const { disputed, apart, proposals } = this;
    const steps = Array.from(this.steps.values(), (step) => step.result());
    return { steps, rates: this.rates?.result(), disputed, apart, proposals };
  }
}
