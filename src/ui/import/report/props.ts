import type { Batch, Step } from '../../../app/importing/batch';

export interface Props {
  readonly batch: Batch;
  readonly run: (step: Step) => void;
}
