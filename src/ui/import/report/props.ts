import type { Batch } from '../../../app/importing/batch';
import type { JobControl } from '../../../app/jobs';

export interface Props {
  readonly batch: Batch;
  /** Runs a step of the import as the panel's job. */
  readonly run: (step: (control: JobControl) => Promise<string | void>) => void;
}
