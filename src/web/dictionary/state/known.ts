import { useEffect } from 'react';
import { fnv } from '../../../base/hash';
import { linksIn, wordsOf, type Learned } from '../../../learning';
import type { TextRange } from '../../../meaning';
import { bySide, type Pair } from '../../../model/pair';
import { readGlossary } from '../../../services/dictionary/translations';
import { lastLearned } from '../../../services/learning/kept';
import type { Library } from '../../../services/library';
import { useLibrary } from '../../../storage/live';
import { callWorker } from '../../kit/jobs';

/** Where each text holds a word whose known translation the other holds. Ranges may overlap. */
export type KnownIn = (texts: Pair<string>) => Pair<readonly TextRange[]>;

/** The library that this page last had learned from. Edits alone seldom teach enough to be worth a worker. */
let lastTaught: string | undefined;

async function teachersIn(library: Library, languages: Pair<string>): Promise<string> {
  const glossary = await readGlossary(library, languages);
  return [languages, (await library.listings.keys()).length, fnv(glossary.join())].join();
}

/** What the library has taught. It is learned again in the background when episodes come or go, or the glossary changes. */
export function useLearned([first, second]: Pair<string>): Learned | undefined {
  const teachers = useLibrary((library) => teachersIn(library, [first, second]), [first, second]);
  useEffect(() => {
    if (!teachers || teachers === lastTaught) return;
    lastTaught = teachers;
    const learning = callWorker('dictionary', (api) => api.relearn([first, second]), { despiteUnsaved: true });
    // What was learned before stays in use.
    learning.catch(() => (lastTaught = undefined));
  }, [teachers, first, second]);
  return useLibrary((library) => lastLearned(library, [first, second]), [first, second]);
}

/** Japanese endings go with whatever a few pairs happen to hold. */
const GRAMMAR = /^\p{sc=Hira}+$/u;

export function knownFinder(learned: Learned | undefined, languages: Pair<string>): KnownIn {
  return (texts) => {
    const all = learned ? linksIn(learned, languages, texts) : [];
    const links = all.filter((link) => !wordsOf(link, texts).some((word) => GRAMMAR.test(word)));
    return bySide((side) => links.map((link) => link[side]));
  };
}
