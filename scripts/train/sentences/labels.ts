// Episodes whose joints are labelled, and how exported pairs fare against the labels.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inputsAt } from '../../../src/cli/inputs';
import { scratchLibrary } from '../../../src/cli/library';
import { log } from '../../../src/cli/terminal';
import { pairsOf } from '../../../src/corpus/pairs';
import type { Episode } from '../../../src/model/episode';
import { openEpisodes } from '../../../src/services/importing/sources';

/** A row of the Chinese file, by its cues' times. With no `after`, its sentence ends. */
export interface Label {
  readonly zh: readonly (readonly [start: number, end: number])[];
  readonly after?: 'continues' | 'crosses' | 'either';
  readonly song?: true;
  readonly unequal?: true;
}

export interface Labelled {
  readonly episode: Episode;
  readonly labels: readonly Label[];
  /** For each of the episode's rows, the labels that it holds. */
  readonly held: readonly (readonly number[])[];
}

/** `NAME.json` in the first folder labels the `zh.*` and `ja.*` files of `NAME` in the second. */
export async function readLabelled(labelFolder: string, episodeFolder: string): Promise<Labelled[]> {
  const labelled: Labelled[] = [];
  for (const file of readdirSync(labelFolder)) {
    const labels: Label[] = JSON.parse(readFileSync(join(labelFolder, file), 'utf8'));
    const labelAt = new Map(labels.flatMap(({ zh }, index) => zh.map((time) => [`${time}`, index])));
    const folder = join(episodeFolder, basename(file, '.json'));
    const paths = readdirSync(folder).flatMap((name) => (/^(zh|ja)\./.test(name) ? join(folder, name) : []));
    for await (const episode of await openEpisodes(scratchLibrary(), await inputsAt(paths), {}, log)) {
      const held = episode.rows.map(({ cells }) =>
        cells[0].flatMap(({ cue }) => {
          const { start, end } = episode.tracks[0][cue!].time!;
          return labelAt.get(`${start},${end}`) ?? [];
        }),
      );
      labelled.push({ episode, labels, held });
    }
  }
  return labelled;
}

export type Fault = 'whole' | 'fragment' | 'runOn' | 'false' | 'song';

function worstFault(labels: readonly Label[], held: ReadonlySet<number>): Fault {
  const indexes = [...held];
  if (indexes.some((index) => labels[index].song)) return 'song';
  const cuts = indexes.flatMap((index) => [
    held.has(index - 1) ? undefined : labels[index - 1]?.after,
    held.has(index + 1) ? undefined : labels[index].after,
  ]);
  if (cuts.includes('crosses') || indexes.some((index) => labels[index].unequal)) return 'false';
  if (cuts.includes('continues')) return 'fragment';
  return indexes.some((index) => held.has(index + 1) && !labels[index].after) ? 'runOn' : 'whole';
}

/** One for each confident pair of speech that the labels cover. */
export const faultsOf = ({ episode, labels, held }: Labelled): Fault[] =>
  pairsOf(episode).pairs.flatMap(({ row, rows = [row], kind }) => {
    const own = new Set(rows.flatMap((index) => held[index]));
    return own.size && kind !== 'lyric' ? worstFault(labels, own) : [];
  });
