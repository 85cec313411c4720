// How the library's corpus is built. These are settings, so backups carry them.
import { CORPUS_KEYS, parseSets, type Sets } from '../formats/training/sets';
import { readSetting, readSettings, writeSetting } from './settings';

/** `pair` names a language pair, such as `ja-zh`. */
export async function readFrozenSets(pair: string): Promise<Sets | undefined> {
  const json = await readSetting<string | null>(CORPUS_KEYS.sets + pair);
  return json ? parseSets(json) : undefined;
}

/** Null thaws them, and outlasts an older backup's sets in a merge. */
export const writeFrozenSets = (pair: string, sets: Sets | null): Promise<void> =>
  writeSetting(CORPUS_KEYS.sets + pair, sets && JSON.stringify(sets));

export const readTags = async (): Promise<[series: string, tag: string][]> =>
  [...(await readSettings<string>(CORPUS_KEYS.tag))].filter(([, tag]) => tag);

export const writeTag = (series: string, tag: string): Promise<void> => writeSetting(CORPUS_KEYS.tag + series, tag);

export const readChoices = <Choices>(pair: string): Promise<Choices | undefined> =>
  readSetting(CORPUS_KEYS.choices + pair);

export const writeChoices = (pair: string, choices: object): Promise<void> =>
  writeSetting(CORPUS_KEYS.choices + pair, choices);
