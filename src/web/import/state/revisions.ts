// The annotator's changes to a batch's plan.
import type { PlanOptions } from '../../../importing';
import type { Pair } from '../../../model/pair';
import { callWorker } from '../../kit/jobs';
import { currentBatch, show, type Step } from './batch';

const revision =
  (change: (options: PlanOptions) => PlanOptions, decoding?: { file: number; encoding: string }): Step =>
  async (control) => {
    const batch = currentBatch();
    show(
      await callWorker(
        'import',
        (api) => api.reviseImport(batch, { ...batch.options, ...change(batch.options) }, decoding),
        control,
      ),
    );
  };

const apart = (files: readonly number[]) => (couple: Pair<number>) => !couple.some((file) => files.includes(file));

export const setOptions = (options: PlanOptions): Step => revision(() => options);

export const redecode = (file: number, encoding: string): Step => revision(() => ({}), { file, encoding });

export const pairFiles = (files: Pair<number>): Step =>
  revision(({ chosen = [], withheld = [] }) => ({
    chosen: [...chosen.filter(apart(files)), files],
    withheld: withheld.filter((file) => !files.includes(file)),
  }));

export const withhold = (files: Pair<number>): Step =>
  revision(({ chosen = [], withheld = [] }) => ({
    chosen: chosen.filter(apart(files)),
    withheld: [...withheld, ...files],
  }));

export const bringBack = (file: number): Step =>
  revision(({ withheld = [] }) => ({ withheld: withheld.filter((other) => other !== file) }));
