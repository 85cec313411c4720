// batches → checks → duplicates → shelf → held-out sets → files. Neither pass holds the corpus in memory.
import { FORMATS } from '../../formats/training';
import { SETS_VERSION, type Sets } from '../../formats/training/sets';
import type { Entry, Writer } from '../../formats/training/writer';
import type { Pair } from '../../model/pair';
import { Problem } from '../../model/phrase';
import type { Report } from '../../model/progress';
import { flipped, inOrderOf, type Batch } from '../batch';
import { keysOf, mixed } from '../keys';
import { words } from '../phrases';
import type { Settings } from '../settings';
import { dressFor } from './dress';
import { manifestOf, type Outcome } from './manifest';
import { Output, type CreateFile } from './output';
import { Sieve, type Sifted } from './sift';

/** Puts a text away, out of memory, and returns the way to fetch it. */
export type Shelve = (text: string) => () => Promise<string>;

export interface Build {
  /** All of one language pair, in one order. */
  readonly batches: AsyncIterable<Batch>;
  readonly settings: Settings;
  readonly frozen?: (languages: Pair<string>) => Sets | undefined;
  readonly shelve: Shelve;
  /** Without it, the build only counts. */
  readonly create?: CreateFile;
  /** Of the second pass: the first goes at the pace of `batches`. */
  readonly report?: Report;
}

async function siftAll({ batches, shelve, ...build }: Build) {
  const shelved: (() => Promise<string>)[] = [];
  let start: { languages: Pair<string>; frozen?: Sets; sieve: Sieve } | undefined;
  for await (const batch of batches) {
    if (!start) {
      const { languages } = batch;
      const found = build.frozen?.(languages);
      const frozen = found && inOrderOf(found, languages);
      const settings = { ...build.settings, heldSeries: (frozen ?? build.settings).heldSeries };
      start = { languages, frozen, sieve: new Sieve(languages, settings) };
    }
    shelved.push(shelve(JSON.stringify(start.sieve.sift(batch))));
  }
  if (!start?.sieve.census.read) throw new Problem(words.noPairs);
  const { languages, frozen } = start;
  const { census, draw, settings } = start.sieve;
  const heldSeries = [...settings.heldSeries];
  const missing = heldSeries.find((series) => !census.bySeries.has(series));
  if (!frozen && missing !== undefined) throw new Problem(words.noSeries(missing, [...census.bySeries.keys()]));
  const sets = frozen ?? { version: SETS_VERSION, languages, heldSeries, ...draw.sets(census.kept) };
  return { shelved, settings, census, sets, isFrozen: frozen !== undefined };
}

export async function buildCorpus(build: Build): Promise<Outcome> {
  const { create, report } = build;
  const { shelved, settings, census, sets, isFrozen } = await siftAll(build);

  const output = create && new Output(create);
  const dress = dressFor(sets.languages, settings);
  const direction = settings.reverse ? flipped(sets.languages) : sets.languages;
  const start = (set: string): Writer | undefined =>
    output && FORMATS[settings.format]((extension) => output.open(`${set}.${extension}`), direction, set);

  const heldKeys = [...sets.dev, ...sets.test].map(({ texts }) => keysOf(texts));
  const [heldSides, heldPairs] = [new Set(heldKeys.flat()), new Set(heldKeys.map((keys) => mixed(...keys)))];
  const split = { train: 0, overlap: 0, heldSeries: 0 };
  const train = start('train');
  for (const [index, fetch] of shelved.entries()) {
    const { series, episode, pairs, rows, equivalents }: Sifted = JSON.parse(await fetch());
    const [entries, isHeld] = [[] as Entry[], settings.heldSeries.includes(series)];
    pairs.forEach((texts, at) => {
      const keys = keysOf(texts);
      if (heldSides.has(keys[0]) || heldSides.has(keys[1])) split.overlap += +!heldPairs.delete(mixed(...keys));
      else if (isHeld) split.heldSeries++;
      else
        entries.push({ texts: train ? dress(texts, series, equivalents.includes(at)) : texts, episode, row: rows[at] });
    });
    split.train += entries.length;
    train?.write(entries);
    report?.(index + 1, shelved.length);
  }
  train?.end();

  for (const name of ['dev', 'test'] as const) {
    const writer = start(name);
    writer?.write(sets[name].map((entry) => ({ ...entry, texts: dress(entry.texts, entry.series) })));
    writer?.end();
  }
  const outcome = { settings, census, sets, split, isFrozen };
  create?.('manifest.json')(new TextEncoder().encode(manifestOf(outcome, output!.list())));
  return outcome;
}
