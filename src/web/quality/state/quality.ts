import { useEffect, useState } from 'react';
import type { Shares } from '../../../corpus/quality';
import type { Pair } from '../../../model/pair';
import type { Adequacy } from '../../../services/quality/adequacy';
import { readPool, readShares } from '../../../services/quality/shares';
import type { Draw, Drawn } from '../../../services/quality/spot-checks';
import { useLibrary } from '../../../storage/live';
import { callWorker, useJob, type Job, type JobControl } from '../../kit/jobs';
import { saveInWorker } from '../../saving/state/in-worker';
import { sign } from '../../people/state/annotator';

export type { Adequacy, Drawn };

export const useShares = ([first, second]: Pair<string>): Shares | undefined =>
  useLibrary(async (library) => readShares(library, await readPool(library, [first, second])), [first, second]);

export function useAdequacy([first, second]: Pair<string>): { job: Job; rounds: readonly Adequacy[] } {
  const job = useJob();
  const { run } = job;
  const [rounds, setRounds] = useState<readonly Adequacy[]>();
  useEffect(() => {
    void run((control) => callWorker('library', (api) => api.listAdequacy([first, second]), control)).then(setRounds);
  }, [run, first, second]);
  return { job, rounds: rounds ?? [] };
}

export const drawSpotChecks = (draw: Draw, control: JobControl): Promise<Drawn[]> =>
  callWorker('library', (api, onProgress) => api.drawSpotChecks(draw, onProgress), control);

export function judge(drawn: Drawn, isGood: boolean): void {
  const signature = sign();
  saveInWorker((api) => api.judgeSpotCheck(drawn, isGood, signature));
}

export const takeBack = (drawn: Drawn): void => saveInWorker((api) => api.takeBackSpotCheck(drawn));
