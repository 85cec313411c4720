import type { Report } from '../../model/progress';
import { casesIn, type Case } from '../../review/results/cases';
import { Tally, type Results } from '../../review/results/tally';
import type { LedRound } from '../../review/round/round';
import { findingsOf } from './findings';
import { chunksOf, readLedRound } from './reading';
import { stage } from './stage';

/** A chunk at a time. */
export async function* casesOf(round: LedRound, report?: Report): AsyncGenerator<Case[]> {
  const findings = await findingsOf(round, stage(report, 0, 2));
  for await (const chunk of chunksOf(round, stage(report, 1, 2))) yield casesIn(round, chunk, findings);
}

export async function tallyRound(id: string, report?: Report): Promise<Results> {
  const round = await readLedRound(id);
  const tally = new Tally(round);
  for await (const cases of casesOf(round, report)) for (const found of cases) tally.add(found);
  return tally.result();
}
