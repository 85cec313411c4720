// Fits the timed aligner's model to gold episodes, and aligns each series with a model that has not seen it.
import type { Model } from '../../src/align/timed';
import { FEATURES } from '../../src/align/timed/features';
import type { Network } from '../../src/base/network';
import { seeded } from '../../src/base/random';
import { calibrate, observePairs } from './calibrate';
import { augmentedExamples, sentenceExamples } from './examples';
import { fit } from './fit';
import type { Labelled } from './gold';

const SEED = 1;
const FROM_NOTHING = { hidden: 32, epochs: 16, decay: 0.1, seed: SEED };
/** Short and gentle, so that a few episodes add to what a model knows and do not replace it. */
const ONWARD = { epochs: 3, rate: 0.002, decay: 0, seed: SEED };

export interface Training {
  /** With the network fitted on every episode. */
  readonly model: Model;
  /** With the network that was fitted without this episode's series. */
  modelWithout(episode: Labelled): Model;
}

/** Series are dealt out in order of kind, so that each fold has its share of each. */
function dealIntoFolds(episodes: readonly Labelled[], folds: number): (episode: Labelled) => number {
  const sorted = episodes.toSorted((a, b) => `${a.kind} ${a.series}`.localeCompare(`${b.kind} ${b.series}`, 'en'));
  const series = [...new Set(sorted.filter(({ bilingual }) => !bilingual).map((episode) => episode.series))];
  return (episode) => series.indexOf(episode.series) % folds;
}

/** `from` is a model to go on from. More `folds` take longer, and leave fewer series out at a time. */
export function train(
  episodes: readonly Labelled[],
  { from, folds = 4 }: { from?: Model; folds?: number } = {},
): Training {
  const random = seeded(SEED);
  const examples = episodes.map((episode) =>
    (episode.bySentence ? sentenceExamples : augmentedExamples)(episode, random),
  );
  const schedule = from ? { ...ONWARD, from: from.network } : FROM_NOTHING;
  const foldOf = dealIntoFolds(episodes, folds);
  const fitWithout = (fold?: number): Network =>
    fit(examples.filter((_, at) => foldOf(episodes[at]) !== fold).flat(), FEATURES.size, schedule);

  const networks: Network[] = [];
  const networkWithout = (episode: Labelled) => (networks[foldOf(episode)] ??= fitWithout(foldOf(episode)));
  // People decide mostly on doubtful rows, so their decisions would make every row seem likelier to be wrong.
  const calibration =
    from?.calibration ??
    calibrate(
      episodes
        .filter(({ bilingual }) => !bilingual)
        .flatMap((episode) => observePairs(episode, networkWithout(episode))),
    );
  return {
    model: { network: fitWithout(), calibration },
    modelWithout: (episode) => ({ network: networkWithout(episode), calibration }),
  };
}
