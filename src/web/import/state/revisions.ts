// The annotator's changes to an import's plan, and the questions that lead to them.
import type { Preview } from '../../../importing/preview';
import type { Pair, Side } from '../../../model/pair';
import type { Original, Renaming, PlanEdit } from '../../../services/importing/revisions';
import type { Partner } from '../../../services/importing/session';
import { ask, change, type ImportStep } from './batch';

const revise =
  (revision: PlanEdit): ImportStep =>
  (control) =>
    change(control, (session, onStage) => session.revise(revision, onStage));

export const setOptions = (options: { languages?: Pair<string>; threshold?: number }): ImportStep =>
  revise({ to: 'set', options });

export const redecode = (file: number, encoding: string): ImportStep => revise({ to: 'redecode', file, encoding });

/** Pairs `file`, which is on `side`, with `partner`. */
export const pairFiles = (file: number, side: Side, partner: number): ImportStep =>
  revise({ to: 'pair', files: side ? [partner, file] : [file, partner] });

export const switchSeries =
  (series: string, original: Original): ImportStep =>
  (control) =>
    change(control, (session, onStage) => session.switchSeries(series, original, onStage));

export const leaveOut =
  (files: Pair<number>): ImportStep =>
  (control) =>
    change(control, (session, onStage) => session.leaveOut([files], onStage));

export const leaveOutSeries =
  (series: string): ImportStep =>
  (control) =>
    change(control, (session, onStage) => session.leaveOutSeries(series, onStage));

export const bringBack = (file: number): ImportStep => revise({ to: 'bringBack', files: [file] });

export const bringBackSeries =
  (series: string): ImportStep =>
  (control) =>
    change(control, (session, onStage) => session.bringBackSeries(series, onStage));

export const rename = (from: Renaming, to: Renaming): Promise<void> =>
  change({}, (session) => session.rename(from, to));

export const findPartners = (file: number, side: Side, search: string): Promise<Partner[]> =>
  ask((session) => session.partners(file, side, search));

export const previewEncodings = (file: number): Promise<Preview[]> => ask((session) => session.previewEncodings(file));
