import { Problem } from '../../base/errors';
import type { Pair } from '../../model/pair';
import { messages } from '../messages';
import { headPart, itemParts } from '../round/parts';
import {
  CHUNK,
  MOST_ITEMS,
  VERSION,
  type Item,
  type Outline,
  type RoundPlan,
  type Rules,
  type WorkflowId,
} from '../round/round';
import type { RoundPart } from '../round/stamped';
import { WORKFLOWS } from '../round/workflows';

/** What the lead chooses, wherever the items come from. */
export interface Setup {
  readonly name: string;
  readonly workflow: WorkflowId;
  readonly size: number;
  readonly seed: number;
  readonly rules?: Rules;
}

export interface RoundDraw extends Pick<RoundPlan, 'population' | 'filter' | 'systems'> {
  readonly languages: Pair<string>;
  readonly items: readonly Item[];
}

export function newRound(setup: Setup, { languages, items, ...drawn }: RoundDraw): { id: string; parts: RoundPart[] } {
  if (!items.length) throw new Problem(messages.nothingToReview);
  if (items.length > MOST_ITEMS) throw new Problem(messages.tooManyItems(MOST_ITEMS));
  const { name, workflow, seed, rules = WORKFLOWS[workflow].defaults } = setup;
  const id = crypto.randomUUID().slice(-12);
  const at = Date.now();
  const chunks = Math.ceil(items.length / CHUNK);
  const outline: Outline = { version: VERSION, workflow, languages, created: at, chunks };
  const plan: RoundPlan = { ...drawn, secret: crypto.randomUUID(), size: items.length, seed };
  return { id, parts: [...itemParts(id, items), headPart(id, at, { outline, name, plan, rules })] };
}
