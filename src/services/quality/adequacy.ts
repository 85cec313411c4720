import { languagePairOf } from '../../corpus/batch';
import type { Pair } from '../../model/pair';
import { VERSION, type Population } from '../../review/round/round';
import type { Estimate } from '../../review/statistics/ratio';
import type { Library } from '../library';
import { tallyRound } from '../review/cases';
import { listRounds } from '../review/reading';

export interface Adequacy {
  readonly id: string;
  readonly name: string;
  readonly filter: Population;
  /** From 1 to 5. */
  readonly mean: Estimate;
  readonly answers: number;
}

/** The adequacy rounds that were drawn from this corpus and have answers, newest first. */
export async function listAdequacy(library: Library, languages: Pair<string>): Promise<Adequacy[]> {
  const found: Adequacy[] = [];
  for (const { id, name, plan, ...round } of await listRounds(library)) {
    const isOfCorpus = languagePairOf(round.languages) === languagePairOf(languages);
    if (round.workflow !== 'adequacy' || round.trashed || round.version > VERSION || !plan?.filter || !isOfCorpus)
      continue;
    const { mean, counts } = (await tallyRound(library, id)).steps[0].all;
    if (mean) found.push({ id, name, filter: plan.filter, mean, answers: counts.reduce((sum, count) => sum + count) });
  }
  return found;
}
