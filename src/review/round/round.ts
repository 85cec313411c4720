// A round is items, the questions that its workflow asks about them, and how many answers each question needs.
import type { Pair } from '../../model/pair';
import type { Unit } from '../../sentences/unit';
import type { Metrics } from '../statistics/metrics';

/** Of stored rounds, round files and answers files alike. */
export const VERSION = 1;

export const MOST_ITEMS = 500_000;

/** Items are stored, asked and tallied this many at a time. Stored keys depend on it. */
export const CHUNK = 1000;

export const QUESTION_IDS = ['adequacy', 'equivalence', 'fluency', 'edit', 'verify', 'entry'] as const;

export type QuestionId = (typeof QUESTION_IDS)[number];

export const WORKFLOW_IDS = ['adequacy', 'equivalence', 'cleaning', 'dictionary'] as const;

export type WorkflowId = (typeof WORKFLOW_IDS)[number];

/** The lines spoken before and after a pair, each as far as the question lets it be seen. */
export type Context = Partial<Record<'before' | 'after', { readonly source?: string; readonly target?: string }>>;

export interface Item {
  readonly source: string;
  readonly target: string;
  /** The episodes that held this pair when it was drawn. */
  readonly episodes?: readonly string[];
  /** Of each copy in them, packed. The rounds of releases 0.1 and 0.2 have none. */
  readonly bookmarks?: readonly string[];
  /** Of the first copy. */
  readonly context?: Context;
  /** The systems that gave this translation, as indexes into the plan's. */
  readonly systems?: readonly number[];
  /** Sentences that show a dictionary entry in use. */
  readonly examples?: readonly Pair<string>[];
}

/** All that a reviewer is told of a round, besides its name. */
export interface Outline {
  readonly version: typeof VERSION;
  readonly workflow: WorkflowId;
  /** Source, then target. */
  readonly languages: Pair<string>;
  readonly created: number;
  readonly chunks: number;
}

export interface System extends Metrics {
  readonly name: string;
}

/** Which pairs of the corpus a round is drawn from. */
export interface Population {
  readonly series?: string;
  readonly pairs: 'exported' | 'checked' | 'all';
  readonly unit?: Unit;
  /** Text that either side must hold. */
  readonly containing?: string;
  /** The target's least and greatest length, in characters. */
  readonly shortest?: number;
  readonly longest?: number;
  /** Leave the development and test sets alone. */
  readonly spareSets?: boolean;
}

/** A round of version 0.1 names no unit, and was drawn from rows. */
export const unitOf = (filter?: Population): Unit => filter?.unit ?? 'row';

/** What only the round's lead holds. */
export interface RoundPlan {
  /** Decides the order of whatever reviewers must not tell apart. */
  readonly secret: string;
  readonly size: number;
  /** How many pairs, lines or entries the items were drawn from. */
  readonly population: number;
  readonly seed: number;
  readonly filter?: Population;
  readonly systems?: readonly System[];
}

export interface Rules {
  /** How many answers each task needs. */
  readonly needs: Readonly<Partial<Record<QuestionId, number>>>;
  /** How many of the judges must find a sentence unnatural before it is edited. */
  readonly objections?: number;
}

export interface Round extends Outline {
  readonly id: string;
  readonly name: string;
  readonly trashed: boolean;
  /** Missing from a reviewer's copy. */
  readonly plan?: RoundPlan;
  readonly rules: Rules;
  /** By person's id. */
  readonly names: ReadonlyMap<string, string>;
  readonly groups: ReadonlyMap<string, string>;
}

export type LedRound = Round & { readonly plan: RoundPlan };

export const isLed = (round: Round): round is LedRound => round.plan !== undefined;

export const needOf = ({ rules }: Pick<Round, 'rules'>, question: QuestionId): number => rules.needs[question] ?? 1;

/** One question as it is put to a reviewer. It holds nothing that the reviewer must not see. */
export interface Task {
  readonly source?: string;
  /** The translation, or the two to choose between. */
  readonly texts: readonly string[];
  readonly examples?: readonly Pair<string>[];
  readonly context?: Context;
  /** Seals of the people who must not answer. */
  readonly barred?: readonly string[];
}

/** Offsets into a text, in UTF-16 units. */
export type Range = readonly [from: number, to: number];

export interface Highlights {
  /** Of the source. */
  readonly omitted: readonly Range[];
  /** Of the target. */
  readonly added: readonly Range[];
  readonly equivalent?: string;
}

/** A choice, an edited text, or marks. `questions.ts` says which question takes which. */
export type Answer = number | string | Highlights;

/** The lead's word on an item: the text put into the corpus, `false` to keep the original, or null for none yet. */
export type Ruling = string | false | null;

/** How the rows that an accepted text went into are told from others that read the same. */
export interface Application {
  readonly text: string;
  /** The time that signs it in those rows. Release 0.1 did not record this. */
  readonly writtenAt?: number;
}
