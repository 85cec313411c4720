import { useEffect, useEffectEvent, useState } from 'react';
import type { Forecast } from '../../../corpus/forecast';
import type { Shares } from '../../../corpus/quality';
import type { Pair } from '../../../model/pair';
import type { Adequacy } from '../../../services/quality/adequacy';
import { poolOf, readShares } from '../../../services/quality/shares';
import type { Draw, Drawn } from '../../../services/quality/spot-checks';
import { useLibrary } from '../../../storage/live';
import { callWorker, useJob, type Job, type JobControl } from '../../kit/jobs';
import type { Listing } from '../../listings/state/listings';
import { saveInWorker } from '../../saving/state/in-worker';
import { sign } from '../../people/state/annotator';

export type { Adequacy, Drawn };

export const useShares = (listings: readonly Listing[]): Shares | undefined =>
  useLibrary((library) => readShares(library, poolOf(listings)), [listings]);

interface Outlook {
  readonly forecast?: Forecast;
  readonly rounds?: readonly Adequacy[];
}

/** The forecast and the adequacy rounds, which follow the library unless `isPaused`. */
export function useOutlook(
  languages: Pair<string>,
  listings: readonly Listing[],
  isPaused: boolean,
): Outlook & { job: Job } {
  const job = useJob();
  const [outlook, setOutlook] = useState<Outlook>({});
  const revisions = listings.map(({ revision }) => revision).join();
  const refresh = useEffectEvent(() => {
    const ids = listings.map(({ id }) => id);
    return job.run((control) =>
      callWorker(
        'library',
        async (api, onProgress) => ({
          forecast: await api.forecastWork(ids, onProgress),
          rounds: await api.listAdequacy(languages),
        }),
        control,
      ),
    );
  });
  useEffect(() => {
    if (!isPaused) void refresh().then((found) => found && setOutlook(found));
  }, [revisions, isPaused]);
  return { ...outlook, job };
}

export const drawSpotChecks = (draw: Draw, control: JobControl): Promise<Drawn[]> =>
  callWorker('library', (api, onProgress) => api.drawSpotChecks(draw, onProgress), control);

export function judge(drawn: Drawn, isGood: boolean): void {
  const signature = sign();
  saveInWorker((api) => api.judgeSpotCheck(drawn, isGood, signature));
}

export const takeBack = (drawn: Drawn): void => saveInWorker((api) => api.takeBackSpotCheck(drawn));
