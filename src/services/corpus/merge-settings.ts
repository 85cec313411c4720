// Another library's corpus settings change what this one builds, so a merge lists each change, and can take it back.
import { isEqual } from '../../base/equal';
import type { Setting } from '../../formats/backup/layout';
import { CORPUS_KEYS } from '../../formats/training/sets';
import { GIVEN_PAIRS, GLOSSARY } from '../dictionary/translations';
import type { Library } from '../library';
import { mergeSettings, writeSetting } from '../library/settings';
import { effectOf } from './choices';

const KEYS = { ...CORPUS_KEYS, glossary: `${GLOSSARY}/`, lessons: `${GIVEN_PAIRS}/` };

export interface ChangedSetting {
  readonly key: string;
  readonly kind: keyof typeof KEYS;
  /** A choice's name, or else the series or the language pair. */
  readonly name: string;
  /** As they take effect. Unset, there is none. */
  readonly from: unknown;
  readonly to: unknown;
  /** What was stored before. */
  readonly former: unknown;
}

const KINDS = Object.keys(KEYS) as ChangedSetting['kind'][];

const kindOf = (key: string): ChangedSetting['kind'] | undefined => KINDS.find((kind) => key.startsWith(KEYS[kind]));

export const isCorpusSetting = ({ key }: Setting): boolean => kindOf(key) !== undefined;

export function compareSetting(key: string, former: unknown, taken: unknown): ChangedSetting {
  const kind = kindOf(key)!;
  const rest = key.slice(KEYS[kind].length);
  const name = kind === 'choices' ? rest.slice(rest.indexOf('/') + 1) : rest;
  const [from, to] = [former, taken].map((value) =>
    kind === 'choices' ? effectOf(name, value) : !value || !Object.keys(value).length ? undefined : value,
  );
  return { key, kind, name, from, to, former };
}

export const mergeCorpusSettings = (library: Library, settings: readonly Setting[]): Promise<ChangedSetting[]> =>
  mergeSettings(library, settings).then((taken) =>
    taken
      .map(({ key, former, value }) => compareSetting(key, former, value))
      .filter(({ from, to }) => !isEqual(from, to)),
  );

/** As a new choice, so that it outlasts the same backup merged again. */
export const takeBack = (library: Library, changes: readonly ChangedSetting[]): Promise<void> =>
  library.transaction(async () => {
    for (const { key, former } of changes) await writeSetting(library, key, former);
  });
