import type { ImportState, Step } from '../state/batch';

export interface Props {
  readonly batch: ImportState;
  readonly run: (step: Step) => void;
}
