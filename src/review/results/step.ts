import { countNeeded } from '../round/polls';
import { QUESTIONS, type Poll, type Question } from '../round/questions';
import type { Item, QuestionId, Round } from '../round/round';
import { Agreement } from '../statistics/agreement';
import { Breakdown, SpreadTally, type Spread } from './spread';

/** The results of one of a round's questions. */
export interface QuestionResults {
  readonly question: QuestionId;
  readonly tasks: number;
  /** Tasks that have all the answers they need. */
  readonly complete: number;
  /** Answers that are needed in all, and those still to come. */
  readonly needed: number;
  readonly missing: number;
  readonly alpha?: number;
  /** For a yes-or-no question: of the complete tasks with so many answers, how many got 0, 1, 2… yeses. */
  readonly votes: ReadonlyMap<number, readonly number[]>;
  readonly all: Spread;
  readonly people: ReadonlyMap<string, Spread>;
  readonly groups: ReadonlyMap<string, Spread>;
  readonly systems: ReadonlyMap<number, Spread>;
}

export class StepTally {
  private readonly question: Question;
  private readonly progress = { tasks: 0, complete: 0, needed: 0, missing: 0 };
  private readonly votes = new Map<number, number[]>();
  private readonly agreement: Agreement;
  private readonly all: SpreadTally;
  private readonly people: Breakdown<string>;
  private readonly groups: Breakdown<string>;
  private readonly systems: Breakdown<number>;

  constructor(
    private readonly round: Round,
    private readonly id: QuestionId,
  ) {
    this.question = QUESTIONS[id];
    this.agreement = new Agreement(this.question.categories.length);
    this.all = new SpreadTally(this.question);
    this.people = new Breakdown(this.question);
    this.groups = new Breakdown(this.question);
    this.systems = new Breakdown(this.question);
  }

  add(poll: Poll, counts: readonly number[], item: Item): void {
    const { votes } = poll;
    const needed = countNeeded(this.round, poll);
    const missing = Math.max(0, needed - votes.length);
    this.progress.tasks++;
    this.progress.missing += missing;
    this.progress.needed += needed;
    if (!missing) this.progress.complete++;
    if (!votes.length) return;

    this.agreement.add(counts);
    if (!missing && counts.length === 2) this.countVotes(votes.length, counts[1]);

    const categories = votes.map(({ answer }) => this.question.categoryOf(answer, poll));
    this.all.add(categories);
    votes.forEach(({ by }, at) => this.people.add(by, [categories[at]]));
    for (const system of item.systems ?? []) this.systems.add(system, categories);
    if (!this.round.groups.size) return;
    const groups = votes.map(({ by }) => this.round.groups.get(by));
    for (const group of new Set(groups)) {
      if (group)
        this.groups.add(
          group,
          categories.filter((_, at) => groups[at] === group),
        );
    }
  }

  result(): QuestionResults {
    return {
      question: this.id,
      ...this.progress,
      alpha: this.agreement.alpha(this.question.level),
      votes: new Map([...this.votes].sort(([a], [b]) => a - b)),
      all: this.all.result(),
      people: this.people.result(),
      groups: this.groups.result(),
      systems: this.systems.result(),
    };
  }

  private countVotes(answers: number, yeses: number): void {
    let row = this.votes.get(answers);
    if (!row) this.votes.set(answers, (row = Array<number>(answers + 1).fill(0)));
    row[yeses]++;
  }
}
