// The timed aligner against gold episodes: as they are, with their times spoiled, and with each series left out of training.
import { alignTracks, judgeMatch } from '../../../src/align';
import { measureTiming } from '../../../src/align/clock';
import { alignTimed } from '../../../src/align/timed';
import { isDoubtful, isPaired } from '../../../src/model/row';
import { disguised } from '../../train/augmentations';
import type { Labelled } from '../../train/gold';
import { mismatched, retimed, spanning, withBreaks } from '../../train/retimings';
import { calibrationOf, figuresOf, mark, tableOf, type Result } from '../../train/score';
import { train } from '../../train/training';

const resultOf = (episode: Labelled): Result => ({ episode, marked: mark(episode, alignTracks(episode).rows) });

const independentOf = (episodes: readonly Labelled[]): Labelled[] => episodes.filter(({ bilingual }) => !bilingual);

export function shipped(episodes: readonly Labelled[]): void {
  console.log('With the shipped weights, which have seen these episodes:');
  console.table(tableOf(episodes.map(resultOf)));
}

export function spoiled(all: readonly Labelled[]): void {
  const episodes = independentOf(all);
  /** Of the same series where there are enough, so that songs, names and recaps are shared. */
  function neighbour(episode: Labelled, step: number): Labelled {
    const series = episodes.filter((other) => other.series === episode.series);
    const among = series.length > 2 ? series : episodes;
    return among.at((among.indexOf(episode) + step) % among.length)!;
  }
  const spoilers: Record<string, (episode: Labelled) => Labelled> = {
    'PAL speed': (episode) => retimed(episode, (time) => (time * 25) / 23.976 + 3000),
    'three breaks': (episode) => withBreaks(episode, [0.1, 0.5, 0.93]),
    'captions of three episodes': (episode) => spanning(episode, neighbour(episode, -1), neighbour(episode, 1)),
    'evenly spaced times': (episode) => retimed(episode, (time, start, at) => 3000 * at + (time > start ? 2500 : 0)),
  };
  const table = Object.entries(spoilers).map(([name, spoil]) => [name, figuresOf(episodes.map(spoil).map(resultOf))]);
  console.table(Object.fromEntries(table));

  for (const [name, alter] of Object.entries({ plain: (episode: Labelled) => episode, disguised })) {
    const wrong = episodes.map((episode) => alignTracks(alter(mismatched(episode, neighbour(episode, 1)))));
    console.log(name, {
      couples: episodes.length,
      wrongOnesCalledDifferent: wrong.filter(({ verdict }) => verdict === 'different').length,
      theirConfidentPairs: wrong.flatMap(({ rows }) => rows).filter((row) => isPaired(row) && !isDoubtful(row)).length,
      rightOnesCalledDifferent: episodes.filter((episode) => judgeMatch(alter(episode)) === 'different').length,
    });
  }
}

export function leftOut(all: readonly Labelled[]): void {
  const episodes = independentOf(all);
  const { modelWithout } = train(all, { folds: all.length });
  const scored = (episode: Labelled): Result => ({
    episode,
    marked: mark(episode, alignTimed(episode, measureTiming(episode), modelWithout(episode))),
  });
  const [plain, hidden] = [episodes.map(scored), episodes.map((episode) => scored(disguised(episode)))];
  console.log('With each series left out of training:');
  console.table(tableOf(plain));
  console.table(calibrationOf(plain));
  console.log('The same, with the Chinese disguised as an unknown alphabetic language:');
  console.table(tableOf(hidden));
}
