import type { ReactNode } from 'react';
import { STEP_NAMES } from '../../../corpus/build/messages';
import { countRemoved, type BuildResult } from '../../../corpus/build/result';
import type { BuildStep } from '../../../corpus/build/steps';
import { Bars } from '../../kit/charts/Bars';
import { t } from '../../kit/locale';
import { messages } from '../messages';

/** The screen that shows a step's pairs, or has its settings. */
function addressOf(step: BuildStep): string | undefined {
  switch (step) {
    case 'songs':
    case 'duplicates':
      return undefined;
    case 'score':
      return '#/corpus/quality';
    case 'overlap':
    case 'heldEpisodes':
    case 'heldSeries':
    case 'nearDuplicates':
      return '#/corpus/sets';
    default:
      return `#/corpus/checks?check=${step}`;
  }
}

/** The steps that remove anything, in their order. */
export function Removals({ result }: { result?: BuildResult }): ReactNode {
  const steps = Object.entries(result ? countRemoved(result) : {}) as [BuildStep, number][];
  const bars = steps
    .filter(([, value]) => value > 0)
    .map(([step, value]) => ({ label: t(STEP_NAMES[step]), value, href: addressOf(step) }));
  const notes = result && [!bars.length && messages.nothingRemoved, messages.neverRead(result.stats.leftOut)];
  const summary = notes?.flatMap((note) => (note ? t(note) : [])).join(' ');
  return <Bars title={t(messages.removedBySteps)} bars={bars} summary={summary} />;
}
