// The trainer on a backup of written episodes. The same episodes hold the shipped weights to their accuracy.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { measureTiming } from '../../src/align/clock';
import { alignTimed, SHIPPED } from '../../src/align/timed';
import { SCENES, staged } from '../../src/align/timed/testing';
import { writeBackup } from '../../src/formats/backup';
import { ann, episodeOf } from '../../src/model/testing';
import { wholeCue } from '../../src/model/text';
import { ALONE, UNSURE } from './gold';
import { readBackupGold } from './gold-backup';
import { figuresOf, mark } from './score';
import { train } from './training';

const folder = mkdtempSync(join(tmpdir(), 'awase-training-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function goldFrom(name, episodes) {
  const backup = writeBackup(episodes.map((episode) => ({ is: 'episode', episode, files: [] })));
  writeFileSync(join(folder, name), new Uint8Array(await new Response(backup).arrayBuffer()));
  return readBackupGold(join(folder, name));
}

/** A scene as an episode in which someone has confirmed every row. */
function confirmed(series, seed, groups = SCENES[series]) {
  const { tracks } = staged(groups, { seed, jitter: 100 * seed });
  const cellOf = (group, side) =>
    tracks[side].flatMap((cue, at) => (cue.group === group ? wholeCue(tracks, side, at) : []));
  const rows = groups.map((_, group) => ({
    cells: [cellOf(group, 0), cellOf(group, 1)],
    state: { is: 'confirmed', ...ann },
  }));
  return episodeOf([], { id: `${series}${seed}`, series, name: `${seed}`, tracks, rows });
}

const figures = (episodes, modelFor) =>
  figuresOf(
    episodes.map((episode) => ({
      episode,
      marked: mark(episode, alignTimed(episode, measureTiming(episode), modelFor(episode))),
    })),
  );

let gold;
beforeAll(async () => {
  gold = await goldFrom(
    'all.awase',
    Object.keys(SCENES).flatMap((series) => [1, 2, 3, 4].map((seed) => confirmed(series, seed))),
  );
});

test('only what people checked is gold', async () => {
  const episode = episodeOf(['一|二 = 1', '三 = 3', '四 = 4', '五 =', '六 = 6']);
  const verdicts = ['edited', undefined, 'dropped', 'confirmed', 'wrong'];
  const rows = episode.rows.map((row, at) => (verdicts[at] ? { ...row, state: { is: verdicts[at], ...ann } } : row));
  const read = await goldFrom('few.awase', [
    { ...episode, rows },
    { ...episode, id: 'untouched' },
  ]);
  expect(read.map(({ labels, sizes }) => ({ labels, sizes }))).toEqual([
    {
      labels: [
        [0, 0, UNSURE, UNSURE, ALONE, UNSURE],
        [0, UNSURE, UNSURE, UNSURE],
      ],
      sizes: [3],
    },
  ]);
});

test('the shipped weights keep their accuracy', () => {
  const { f1, confident, confidentSound } = figures(gold, () => SHIPPED);
  expect(f1).toBeGreaterThanOrEqual(98);
  expect(confident).toBeGreaterThanOrEqual(97);
  expect(confidentSound).toBeGreaterThanOrEqual(99.5);
});

test('a model fitted from nothing aligns the series that it has not seen', () => {
  expect(figures(gold, train(gold, { folds: 2 }).modelWithout).f1).toBeGreaterThanOrEqual(90);
});

test('going on from the shipped weights learns what a team does otherwise', async () => {
  // This team puts a line that has no counterpart into the pair before it.
  const theirWay = (scene) =>
    scene.flatMap(([zh, ja], at) => {
      if (!zh.length) return [];
      const [nextZh, nextJa] = scene[at + 1] ?? [];
      return [[zh, nextZh?.length === 0 ? [...ja, ...nextJa] : ja]];
    });
  const theirs = await goldFrom(
    'theirs.awase',
    Object.keys(SCENES).flatMap((series) =>
      [1, 2, 3, 4].map((seed) => confirmed(series, seed, theirWay(SCENES[series]))),
    ),
  );
  const { model } = train(theirs, { from: SHIPPED });
  expect(figures(theirs, () => model).f1).toBeGreaterThan(figures(theirs, () => SHIPPED).f1);
});
