// Cleaning the development and test sets makes scores worse and incomparable, so cleaning keeps away from them.
import { batchOf, languagePairOf, oriented, type Batch } from '../../corpus/batch';
import { buildCorpus } from '../../corpus/build';
import { keysOf, mixed, textKey } from '../../corpus/keys';
import { DEFAULTS } from '../../corpus/settings';
import type { Sets } from '../../formats/training/sets';
import type { Pair } from '../../model/pair';
import type { Report } from '../../model/progress';
import type { Item } from '../../review/round/round';
import { listSummaries, readEpisodes } from '../../storage/episodes';
import { readSetting, writeSetting } from '../../storage/settings';

type IsHeldOut = (item: Item) => boolean;

const settingOf = (languages: Pair<string>): string => `corpus/sets/${languagePairOf(languages)}`;

async function* batchesOf(languages: Pair<string>, report?: Report): AsyncGenerator<Batch> {
  const listings = (await listSummaries()).filter((one) => languagePairOf(one.languages) === languagePairOf(languages));
  let done = 0;
  for await (const episode of readEpisodes(listings.map(({ id }) => id))) {
    yield oriented(batchOf(episode, DEFAULTS), listings[0].languages);
    report?.(++done, listings.length);
  }
}

async function setsOf(languages: Pair<string>, report?: Report): Promise<Sets> {
  const frozen = await readSetting<Sets>(settingOf(languages));
  const shelve = (text: string) => async () => text;
  return frozen ?? (await buildCorpus({ batches: batchesOf(languages, report), settings: DEFAULTS, shelve })).sets;
}

/** By duplicate key, so that a copy of a held-out pair with other punctuation is spared too. */
function memberOf(sets: Sets, languages: Pair<string>): IsHeldOut {
  const side = sets.languages.indexOf(languages[0]);
  const pairs = [...sets.dev, ...sets.test].map(({ texts }) => keysOf(texts));
  const keys = new Set(pairs.map((pair) => mixed(pair[side], pair[1 - side])));
  return ({ source, target }) => keys.has(mixed(textKey(source), textKey(target)));
}

export const heldOut = async (languages: Pair<string>, report?: Report): Promise<IsHeldOut> =>
  memberOf(await setsOf(languages, report), languages);

/** Freezes the sets too: they are drawn by the pairs' text, so an edited pair could otherwise be drawn into them. */
export async function holdSets(languages: Pair<string>): Promise<IsHeldOut> {
  const sets = await setsOf(languages);
  await writeSetting(settingOf(languages), sets);
  return memberOf(sets, languages);
}
