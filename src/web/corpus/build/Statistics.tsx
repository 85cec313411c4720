import type { ReactNode } from 'react';
import { groupBy, sum } from '../../../base/collections';
import { formatCount } from '../../../base/message';
import type { BuildResult } from '../../../corpus/build/result';
import { RATIO_STEPS } from '../../../corpus/build/stats';
import { workOverTime } from '../../../corpus/timeline';
import { SIDES } from '../../../model/pair';
import { Bars } from '../../kit/charts/Bars';
import { Columns } from '../../kit/charts/Columns';
import { languageName } from '../../kit/language-name';
import { Section } from '../../kit/Layout';
import { t } from '../../kit/locale';
import type { Listing } from '../../listings/state/listings';
import styles from '../corpus.module.css';
import { messages } from '../messages';

const MOST_SERIES = 12;

function Lengths({ stats: { lengths, characters, kept }, sets }: BuildResult): ReactNode {
  const names = sets.languages.map(languageName);
  const longest = lengths[0].length - 1;
  const means = SIDES.map((side) => `${names[side]} ${(characters[side] / (kept || 1)).toFixed(1)}`);
  return (
    <Columns
      title={t(messages.lengths)}
      labels={lengths[0].map((_, length) => (length === longest ? `${length}+` : `${length}`))}
      labelEvery={10}
      series={SIDES.map((side) => ({ name: names[side], values: lengths[side] }))}
      summary={t(messages.meanLengths(means))}
    />
  );
}

function Ratios({ stats: { ratios, characters }, sets }: BuildResult): ReactNode {
  const { perDoubling, eachWay } = RATIO_STEPS;
  const [a, b] = sets.languages.map(languageName);
  const labelOf = (step: number): string =>
    (({ [-eachWay]: '≤', [eachWay]: '≥' })[step] ?? '') + Number((2 ** (step / perDoubling)).toFixed(2));
  return (
    <Columns
      title={t(messages.ratio(a, b))}
      labels={ratios.map((_, at) => labelOf(at - eachWay))}
      labelEvery={perDoubling}
      series={[{ name: t(messages.pairs), values: ratios }]}
      summary={t(messages.meanRatio((characters[1] / (characters[0] || 1)).toFixed(2)))}
    />
  );
}

function BySeries({ stats }: BuildResult): ReactNode {
  const bars = Array.from(
    groupBy(stats.sources, ({ series }) => series),
    ([label, sources]) => ({ label, value: sum(sources.map(({ pairs }) => pairs)) }),
  ).sort((a, b) => b.value - a.value);
  const rest = bars.length > MOST_SERIES ? bars.splice(MOST_SERIES - 1) : [];
  const pairs = sum(rest.map(({ value }) => value));
  if (bars.length < 2) return null;
  return (
    <Bars
      title={t(messages.bySeries)}
      bars={bars}
      summary={rest.length ? t(messages.otherSeries(rest.length, pairs)) : undefined}
    />
  );
}

function Work({ listings }: { listings: readonly Listing[] }): ReactNode {
  const points = workOverTime(listings);
  const total = points.at(-1)?.total;
  if (!total) return null;
  return (
    <Columns
      title={t(messages.work)}
      labels={points.map(({ period }) => period)}
      labelEvery={Math.ceil(points.length / 4)}
      series={[{ name: t(messages.decided), values: points.map((point) => point.total) }]}
      summary={t(messages.workSoFar(formatCount(total)))}
    />
  );
}

export const Statistics = ({ result, listings }: { result: BuildResult; listings: readonly Listing[] }): ReactNode =>
  result.stats.kept > 0 && (
    <Section title={t(messages.statistics)}>
      <div className={styles.charts}>
        <Lengths {...result} />
        <Ratios {...result} />
        <BySeries {...result} />
        <Work listings={listings} />
      </div>
    </Section>
  );
