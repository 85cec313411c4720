import type { Report } from '../../../services/importing/report';
import type { ImportStep } from '../state/batch';

export interface Props {
  readonly report: Report;
  /** A step is running. The table can be read and searched meanwhile, but not changed. */
  readonly busy: boolean;
  readonly run: (step: ImportStep) => void;
}
