import type { Chunk } from '../round/parts';
import type { Poll } from '../round/questions';
import { CHUNK, type Application, type Item, type LedRound, type Ruling } from '../round/round';
import { pollsIn } from '../round/tasks';
import { WORKFLOWS } from '../round/workflows';
import { proposalsOf, type Proposal } from './proposals';
import { rulingStatusOf, type Finding, type RulingStatus } from './rows';

/** All that is known of one item. */
export interface Case {
  /** In the round, from 0. */
  readonly number: number;
  readonly item: Item;
  readonly standing: RulingStatus;
  readonly ruling: Ruling;
  /** Where the ruling is a text. */
  readonly application?: Application;
  readonly polls: readonly Poll[];
  readonly proposals: readonly Proposal[];
}

/** What the library says of an item, in each of its episodes that is still there. */
export type Findings = (item: Item, number: number) => readonly Finding[];

export function casesIn(round: LedRound, chunk: Chunk, findings: Findings): Case[] {
  return pollsIn(round, chunk).map((polls, place) => {
    const number = chunk.number * CHUNK + place;
    const item = chunk.items[place];
    const ruling = chunk.rulings[place]?.[1] ?? null;
    const application = ruling ? { text: ruling, writtenAt: chunk.written[place]?.[1] } : undefined;
    const standing = rulingStatusOf(findings(item, number), ruling, round);
    const proposals = WORKFLOWS[round.workflow].writes
      ? proposalsOf(round, { item, polls, standing, ruling }, number)
      : [];
    return { number, item, standing, ruling, application, polls, proposals };
  });
}
