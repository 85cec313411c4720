import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { digest } from '../../src/base/hash';
import { writeBackup } from '../../src/formats/backup';
import type { BackupItem } from '../../src/formats/backup/layout';
import type { Cue } from '../../src/model/cue';
import { syntheticEpisodes } from './pairs';

export const ROWS_AN_EPISODE = 400;

const clock = (time = 0): string => new Date(time).toISOString().slice(11, 23).replace('.', ',');

export const srtOf = (track: readonly Cue[]): string =>
  track
    .map(({ time, text }, index) => `${index + 1}\n${clock(time?.start)} --> ${clock(time?.end)}\n${text}\n\n`)
    .join('');

async function* itemsOf(episodes: number, seed: number): AsyncGenerator<BackupItem> {
  for (const episode of syntheticEpisodes(episodes * ROWS_AN_EPISODE, ROWS_AN_EPISODE, seed)) {
    const contents = episode.tracks.map((track) => new TextEncoder().encode(srtOf(track)));
    const files = await Promise.all(contents.map(async (bytes) => ({ hash: await digest(bytes), bytes })));
    const sources = files.map(({ hash }, side) => ({ hash, name: `${episode.name}.${episode.languages[side]}.srt` }));
    const decision = { is: 'confirmed', by: 'benchmark', at: 1.8e12 } as const;
    const rows = episode.rows.map((row, index) =>
      index % 10 === 9 ? { ...row, state: { ...decision, was: row.state } } : row,
    );
    yield { is: 'episode', episode: { ...episode, sources, rows }, files };
  }
}

/** Writes a backup of made-up episodes, each with its two source files and a tenth of its rows confirmed. */
export const writeLibraryFile = (path: string, episodes: number, seed = 1): Promise<void> =>
  pipeline(writeBackup(itemsOf(episodes, seed)), createWriteStream(path));
