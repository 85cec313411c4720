import { isLed } from '../../review/round/round';
import type { Library } from '../library';
import { casesOf } from './cases';
import { listRounds } from './reading';

/** A round's items that the library no longer has as they were drawn. Their answers are set apart. */
export interface ChangedItems {
  readonly name: string;
  /** How many each has, by its number. */
  readonly answers: ReadonlyMap<number, number>;
}

/** By id, for each running round that was drawn from the library. */
export async function findChangedItems(library: Library): Promise<Map<string, ChangedItems>> {
  const found = new Map<string, ChangedItems>();
  for (const round of (await listRounds(library)).filter(isLed)) {
    if (round.trashed || !round.plan.filter) continue;
    const answers = new Map<number, number>();
    for await (const cases of casesOf(library, round)) {
      for (const { number, standing, polls } of cases)
        if (standing === 'changed') answers.set(number, polls.flatMap(({ votes }) => votes).length);
    }
    found.set(round.id, { name: round.name, answers });
  }
  return found;
}
