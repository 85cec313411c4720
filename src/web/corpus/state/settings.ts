import { useEffect, useState } from 'react';
import { inOrderOf } from '../../../corpus/batch';
import { DEFAULTS, type About, type Settings } from '../../../corpus/settings';
import { parseSets, type Sets } from '../../../formats/training/sets';
import type { Pair } from '../../../model/pair';
import {
  readAbout,
  readChoices,
  readFrozenSets,
  readTags,
  writeAbout,
  writeChoices,
  writeFrozenSets,
  writeTag,
} from '../../../services/corpus/settings';
import { library } from '../../../storage/library';
import { useLibrary } from '../../../storage/live';
import { notifyFailure } from '../../kit/notices';
import { save } from '../../kit/saving';

export interface CorpusSettings {
  readonly settings: Settings;
  readonly change: (changed: Partial<Omit<Settings, 'tags' | 'about'>>) => void;
  readonly switchTags: (on: boolean) => void;
  readonly setTag: (series: string, tag: string) => void;
  readonly setAbout: (series: string, about: About) => void;
  readonly frozen: Sets | null;
  /** Null thaws the sets. */
  readonly freeze: (sets: Sets | null) => void;
}

/** Only what has been chosen is stored. Its `tags` says whether they are on; each series' own, and its description, are stored apart. */
interface Held {
  readonly choices: Partial<Settings>;
  readonly tags: NonNullable<Settings['tags']>;
  readonly about: Settings['about'];
}

/** A language pair's settings, which are saved as they change. Undefined while loading. */
export function useCorpusSettings(pair: string): CorpusSettings | undefined {
  const frozen = useLibrary(async (library) => (await readFrozenSets(library, pair)) ?? null, [pair]);
  const [held, setHeld] = useState<Held>();
  useEffect(() => {
    Promise.all([readChoices(library, pair), readTags(library), readAbout(library)]).then(
      ([choices, tags, about]) => setHeld({ choices, tags, about }),
      notifyFailure,
    );
  }, [pair]);
  if (!held || frozen === undefined) return undefined;

  const change = (changed: Held['choices']): void => {
    const choices = { ...held.choices, ...changed };
    setHeld({ ...held, choices });
    save(() => writeChoices(library, pair, choices));
  };
  return {
    settings: { ...DEFAULTS, ...held.choices, tags: held.choices.tags && held.tags, about: held.about },
    change,
    switchTags: (on) => change({ tags: on ? [] : undefined }),
    setTag(series, tag) {
      setHeld({ ...held, tags: [...new Map([...held.tags, [series, tag]])].filter(([, typed]) => typed) });
      save(() => writeTag(library, series, tag));
    },
    setAbout(series, typed) {
      const about = Object.fromEntries(Object.entries(typed).filter(([, text]) => text));
      const all = [...new Map([...held.about, [series, about]])];
      setHeld({ ...held, about: all.filter(([, fields]) => Object.keys(fields).length) });
      save(() => writeAbout(library, series, about));
    },
    frozen,
    freeze: (sets) => save(() => writeFrozenSets(library, pair, sets)),
  };
}

export const loadSets = async (file: File, languages: Pair<string>): Promise<Sets> =>
  inOrderOf(parseSets(await file.text()), languages);
