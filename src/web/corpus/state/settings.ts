import { useEffect, useRef, useState } from 'react';
import { inOrderOf } from '../../../corpus/batch';
import type { GivenCounts } from '../../../corpus/build/scoring';
import { DEFAULTS, type About, type Settings } from '../../../corpus/settings';
import { parseSets, type Sets } from '../../../formats/training/sets';
import type { Pair } from '../../../model/pair';
import { readChoices, writeChoices, type Choices } from '../../../services/corpus/choices';
import {
  readAbout,
  readGivenCounts,
  readFrozenSets,
  readTags,
  writeAbout,
  writeFrozenSets,
  writeTag,
} from '../../../services/corpus/settings';
import { library } from '../../../storage/library';
import { useLibrary, watchLibrary } from '../../../storage/live';
import { notifyFailure } from '../../kit/notices';
import { save } from '../../kit/saving';

export interface CorpusSettings {
  readonly settings: Settings;
  readonly change: (changed: Partial<Omit<Settings, 'tags' | 'about'>>) => void;
  readonly switchTags: (on: boolean) => void;
  readonly setTag: (series: string, tag: string) => void;
  readonly setAbout: (series: string, about: About) => void;
  readonly frozen: Sets | null;
  /** Of other people's scores, if some are in use. */
  readonly given: GivenCounts | null;
  /** Null thaws the sets. */
  readonly freeze: (sets: Sets | null) => void;
}

/** Only what has been chosen is stored. Its `tags` says whether they are on; each series' own, and its description, are stored apart. */
interface Held {
  readonly choices: Choices;
  readonly tags: NonNullable<Settings['tags']>;
  readonly about: Settings['about'];
}

/** A language pair's settings, which are saved as they change. Undefined while loading. */
export function useCorpusSettings(pair: string): CorpusSettings | undefined {
  const frozen = useLibrary(async (library) => (await readFrozenSets(library, pair)) ?? null, [pair]);
  const given = useLibrary(async (library) => (await readGivenCounts(library, pair)) ?? null, [pair]);
  const [held, setHeld] = useState<Held>();
  // What is typed shows at once, and the library is followed again when it has caught up.
  const unsaved = useRef(0);
  const [caughtUp, setCaughtUp] = useState(0);
  useEffect(
    () =>
      watchLibrary(
        (library) => Promise.all([readChoices(library, pair), readTags(library), readAbout(library)]),
        ([choices, tags, about]) => unsaved.current || setHeld({ choices, tags, about }),
        notifyFailure,
      ),
    [pair, caughtUp],
  );
  if (!held || frozen === undefined || given === undefined) return undefined;

  const show = (next: Partial<Held>, write: () => Promise<void>): void => {
    setHeld({ ...held, ...next });
    unsaved.current += 1;
    save(async () => {
      await write();
      if (--unsaved.current === 0) setCaughtUp((times) => times + 1);
    });
  };
  const change = (changed: Choices): void =>
    show({ choices: { ...held.choices, ...changed } }, () => writeChoices(library, pair, changed, held.choices));
  return {
    settings: { ...DEFAULTS, ...held.choices, tags: held.choices.tags && held.tags, about: held.about },
    change,
    switchTags: (on) => change({ tags: on ? [] : undefined }),
    setTag(series, tag) {
      const tags = [...new Map([...held.tags, [series, tag]])].filter(([, typed]) => typed);
      show({ tags }, () => writeTag(library, series, tag));
    },
    setAbout(series, typed) {
      const about = Object.fromEntries(Object.entries(typed).filter(([, text]) => text));
      const all = [...new Map([...held.about, [series, about]])];
      show({ about: all.filter(([, fields]) => Object.keys(fields).length) }, () => writeAbout(library, series, about));
    },
    frozen,
    given,
    freeze: (sets) => save(() => writeFrozenSets(library, pair, sets)),
  };
}

export const loadSets = async (file: File, languages: Pair<string>): Promise<Sets> =>
  inOrderOf(parseSets(await file.text()), languages);
