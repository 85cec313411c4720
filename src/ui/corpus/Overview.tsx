import type { ReactNode } from 'react';
import { languageName } from '../../app/language-name';
import type { Listing } from '../../app/library';
import { say } from '../../app/locale';
import { RATIO_STEPS } from '../../corpus/build/census';
import { removedBy, type Outcome } from '../../corpus/build/manifest';
import { STEP_NAMES } from '../../corpus/phrases';
import { workOverTime } from '../../corpus/timeline';
import { SIDES } from '../../model/pair';
import { figure } from '../../model/phrase';
import { Bars } from '../charts/Bars';
import { Columns } from '../charts/Columns';
import styles from './corpus.module.css';
import { words } from './phrases';
import { Totals } from './Totals';

const MOST_SERIES = 12;

function Lengths({ census: { lengths, characters, kept }, sets }: Outcome): ReactNode {
  const names = sets.languages.map(languageName);
  const longest = lengths[0].length - 1;
  const means = SIDES.map((side) => `${names[side]} ${(characters[side] / (kept || 1)).toFixed(1)}`);
  return (
    <Columns
      title={say(words.lengths)}
      labels={lengths[0].map((_, length) => (length === longest ? `${length}+` : `${length}`))}
      labelEvery={10}
      series={SIDES.map((side) => ({ name: names[side], values: lengths[side] }))}
      summary={say(words.meanLengths(means))}
    />
  );
}

function Ratios({ census: { ratios, characters }, sets }: Outcome): ReactNode {
  const { perDoubling, eachWay } = RATIO_STEPS;
  const [a, b] = sets.languages.map(languageName);
  const labelOf = (step: number): string =>
    (({ [-eachWay]: '≤', [eachWay]: '≥' })[step] ?? '') + Number((2 ** (step / perDoubling)).toFixed(2));
  return (
    <Columns
      title={say(words.ratio(a, b))}
      labels={ratios.map((_, at) => labelOf(at - eachWay))}
      labelEvery={perDoubling}
      series={[{ name: say(words.pairs), values: ratios }]}
      summary={say(words.meanRatio((characters[1] / (characters[0] || 1)).toFixed(2)))}
    />
  );
}

function BySeries({ census }: Outcome): ReactNode {
  const bars = [...census.bySeries].map(([label, value]) => ({ label, value })).sort((a, b) => b.value - a.value);
  const rest = bars.length > MOST_SERIES ? bars.splice(MOST_SERIES - 1) : [];
  const pairs = rest.reduce((sum, { value }) => sum + value, 0);
  return (
    <Bars
      title={say(words.bySeries)}
      bars={bars}
      summary={rest.length ? say(words.otherSeries(rest.length, pairs)) : undefined}
    />
  );
}

function Work({ listings }: { listings: readonly Listing[] }): ReactNode {
  const points = workOverTime(listings);
  const total = points.at(-1)?.total;
  return (
    <Columns
      title={say(words.work)}
      labels={points.map(({ period }) => period)}
      labelEvery={Math.ceil(points.length / 4)}
      series={[{ name: say(words.decided), values: points.map((point) => point.total) }]}
      summary={say(total ? words.workSoFar(figure(total)) : words.noWork)}
    />
  );
}

export function Overview({ outcome, listings }: { outcome: Outcome; listings: readonly Listing[] }): ReactNode {
  const steps = Object.entries(removedBy(outcome)) as [keyof typeof STEP_NAMES, number][];
  return (
    <>
      <Totals outcome={outcome} />
      <div className={styles.charts}>
        <Lengths {...outcome} />
        <Ratios {...outcome} />
        <Bars
          title={say(words.removedBySteps)}
          bars={steps.map(([step, value]) => ({ label: say(STEP_NAMES[step]), value }))}
          summary={say(words.neverRead(outcome.census.leftOut))}
        />
        <BySeries {...outcome} />
        <Work listings={listings} />
      </div>
    </>
  );
}
