// batches → checks → duplicates → shelf → held-out sets → files. Neither pass holds the corpus's text in memory.
import { Problem } from '../../base/errors';
import type { OnProgress } from '../../base/progress';
import { FORMATS } from '../../formats/training';
import { SETS_VERSION, type Sets } from '../../formats/training/sets';
import type { Writer } from '../../formats/training/writer';
import { loadMeaning } from '../../meaning';
import type { Pair } from '../../model/pair';
import { flipped, inOrderOf, type Batch } from '../batch';
import { keysOf, mixed } from '../keys';
import { messages } from '../messages';
import type { Settings } from '../settings';
import { Filter, type Sifted } from './filter';
import { manifestOf, type BuildResult } from './manifest';
import { Output, type Destination } from './output';
import { dressFor } from './tokenise';

export interface Build {
  /** All of one language pair, in one order. */
  readonly batches: AsyncIterable<Batch>;
  readonly settings: Settings;
  readonly frozen?: (languages: Pair<string>) => Sets | undefined;
  /** Without one, the build only counts. */
  readonly destination?: Destination;
  /** Of the writing: the reading goes at the pace of `batches`. */
  readonly onProgress?: OnProgress;
}

interface Shelved extends Omit<Sifted, 'texts'> {
  readonly fetch?: () => Promise<string>;
}

async function siftAll({ batches, destination, ...build }: Build) {
  const shelved: Shelved[] = [];
  let start: { languages: Pair<string>; frozen?: Sets; sieve: Filter } | undefined;
  for await (const batch of batches) {
    if (!start) {
      const { languages } = batch;
      await loadMeaning(languages);
      const found = build.frozen?.(languages);
      const frozen = found && inOrderOf(found, languages);
      const settings = { ...build.settings, heldSeries: (frozen ?? build.settings).heldSeries };
      start = { languages, frozen, sieve: new Filter(languages, settings) };
    }
    const { texts, ...sifted } = start.sieve.sift(batch);
    shelved.push({ ...sifted, fetch: destination?.shelve(texts.join('\n')) });
  }
  if (!start?.sieve.census.read) throw new Problem(messages.noPairs(start?.sieve.census.leftOut.doubtful));
  const { languages, frozen } = start;
  const { census, draw, settings } = start.sieve;
  const heldSeries = [...settings.heldSeries];
  const missing = heldSeries.find((series) => !census.bySeries.has(series));
  if (!frozen && missing !== undefined) throw new Problem(messages.noSeries(missing, [...census.bySeries.keys()]));
  const sets = frozen ?? { version: SETS_VERSION, languages, heldSeries, ...draw.sets(census.kept) };
  return { shelved, settings, census, sets, isFrozen: frozen !== undefined };
}

/** `pick` gives the places of a batch's training pairs, and counts every pair in `split`. */
function trainingApartFrom({ dev, test, heldSeries }: Sets) {
  const heldKeys = [...dev, ...test].map(({ texts }) => keysOf(texts));
  const [sides, pairs] = [new Set(heldKeys.flat()), new Set(heldKeys.map((keys) => mixed(...keys)))];
  const split = { train: 0, overlap: 0, heldSeries: 0 };
  function pick({ series, keys, rows }: Shelved): number[] {
    const [places, isHeld] = [[] as number[], heldSeries.includes(series)];
    for (let at = 0; at < rows.length; at++) {
      const [a, b] = [keys[2 * at], keys[2 * at + 1]];
      // A held-out pair itself is no loss, the first time that it is met.
      if (sides.has(a) || sides.has(b)) split.overlap += +!pairs.delete(mixed(a, b));
      else if (isHeld) split.heldSeries++;
      else places.push(at);
    }
    split.train += places.length;
    return places;
  }
  return { pick, split };
}

export async function buildCorpus(build: Build): Promise<BuildResult> {
  const { destination, onProgress } = build;
  const { shelved, ...found } = await siftAll(build);
  const { settings, sets } = found;
  const { pick, split } = trainingApartFrom(sets);
  const outcome = { ...found, split };
  if (!destination) {
    shelved.forEach(pick);
    return outcome;
  }

  const output = new Output(destination);
  const dress = dressFor(sets.languages, settings);
  const direction = settings.reverse ? flipped(sets.languages) : sets.languages;
  const start = (set: string): Writer =>
    FORMATS[settings.format]((extension) => output.open(`${set}.${extension}`), direction, set);

  const train = start('train');
  let next = shelved[0].fetch!();
  // Each is taken off the list, so that its text can be freed.
  for (const total = shelved.length; shelved.length;) {
    const batch = shelved.shift()!;
    const { series, episode, rows, equivalents } = batch;
    const texts = (await next).split('\n');
    next = shelved[0]?.fetch!();
    const entryAt = (at: number) => ({
      texts: [texts[2 * at], texts[2 * at + 1]] as const,
      isEquivalent: equivalents.has(at),
      series,
      episode,
      row: rows[at],
    });
    train.write(dress(pick(batch).map(entryAt)));
    onProgress?.(total - shelved.length, total);
  }
  train.end();

  for (const name of ['dev', 'test'] as const) {
    const writer = start(name);
    writer.write(dress(sets[name]));
    writer.end();
  }
  destination.create('manifest.json')(new TextEncoder().encode(manifestOf(outcome, output.list())));
  return outcome;
}
