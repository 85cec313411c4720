import { stage, type OnProgress } from '../../base/progress';
import { casesIn, type Case } from '../../review/results/cases';
import { Tally, type Results } from '../../review/results/tally';
import type { LedRound } from '../../review/round/round';
import type { Library } from '../library';
import { findingsOf } from './findings';
import { chunksOf, readLedRound } from './reading';

/** A chunk at a time. */
export async function* casesOf(library: Library, round: LedRound, onProgress?: OnProgress): AsyncGenerator<Case[]> {
  const findings = await findingsOf(library, round, stage(onProgress, 0, 2));
  for await (const chunk of chunksOf(library, round, stage(onProgress, 1, 2))) yield casesIn(round, chunk, findings);
}

export async function tallyRound(library: Library, id: string, onProgress?: OnProgress): Promise<Results> {
  const round = await readLedRound(library, id);
  const tally = new Tally(round);
  for await (const cases of casesOf(library, round, onProgress)) for (const found of cases) tally.add(found);
  return tally.result();
}
