// What the data card says of the corpus's measured quality.
import { formatCount, formatPercent, plural } from '../../base/message';
import type { Measurement } from '../../corpus/build/card';
import type { EpisodeSize, Share } from '../../corpus/quality';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { listAdequacy, type Adequacy } from './adequacy';
import { readShares } from './shares';

/** A series with fewer checks has too wide an interval to be worth a line. */
const LEAST_CHECKS = 20;

const describeShare = (name: string, { value, good, checked, interval, isWeighted }: Share): Measurement => ({
  name,
  result: `${formatPercent(value)} (95% interval ${interval.map(formatPercent).join(' to ')})`,
  method:
    `${formatCount(good)} of ${plural(checked, 'sentence pair')} were judged good. They were drawn at random before ` +
    'the steps above, without songs and doubtful pairs.' +
    (isWeighted ? ' Each episode was sampled apart, and counts by its number of rows.' : ''),
});

function describeAdequacy({ name, filter, mean: { value, interval }, answers }: Adequacy): Measurement {
  const within = interval ? ` (95% interval ${interval.map((end) => end.toFixed(2)).join(' to ')})` : '';
  return {
    name: `Adequacy: ${name}`,
    result: `${value.toFixed(2)} of 5${within}`,
    method: `${plural(answers, 'rating')} of a sample of ${filter.pairs} pairs${filter.series ? ` of ${filter.series}` : ''}.`,
  };
}

export async function describeQuality(
  library: Library,
  languages: Pair<string>,
  pool: readonly EpisodeSize[],
): Promise<Measurement[]> {
  const { corpus, bySeries, part } = await readShares(library, pool);
  const hasSeveral = pool.some(({ series }) => series !== pool[0].series);
  const series = [...bySeries].filter(([, { checked }]) => checked >= LEAST_CHECKS && (hasSeveral || !corpus));
  return [
    ...(corpus ? [describeShare('Good pairs', corpus)] : []),
    ...series.map(([name, share]) => describeShare(`Good pairs in ${name}`, share)),
    ...(part ? [describeShare(`Good pairs in ${plural(part.episodes, 'episode')} chosen for checking`, part)] : []),
    ...(await listAdequacy(library, languages)).map(describeAdequacy),
  ];
}
