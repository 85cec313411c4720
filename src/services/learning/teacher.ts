import type { Message } from '../../base/message';
import { learnFrom, type Learned, type Lessons, type Teacher } from '../../learning';
import { learnedFrom } from '../../learning/messages';
import type { Pair } from '../../model/pair';
import { readGlossary } from '../dictionary/translations';
import type { Library } from '../library';

/** Pairs and terms to learn from, beside the library's. */
export type LessonSource = (languages: Pair<string>) => Promise<Lessons[]>;

/** Each thing is learned once, when it is first asked for, and `tell` hears of it. */
export function teacherFor(library: Library, lessons?: LessonSource, tell?: (account: Message) => void): Teacher {
  function once(teach: Teacher['given']): Teacher['given'] {
    const taught = new Map<string, Promise<Learned | undefined>>();
    async function teachAloud(languages: Pair<string>): Promise<Learned | undefined> {
      const learned = await teach(languages);
      if (learned) tell?.(learnedFrom(learned));
      return learned;
    }
    return (languages) => {
      if (!taught.has(`${languages}`)) taught.set(`${languages}`, teachAloud(languages));
      return taught.get(`${languages}`)!;
    };
  }
  const inFiles: LessonSource = lessons ?? (async () => []);
  return {
    given: once(async (languages) =>
      learnFrom(languages, [...(await inFiles(languages)), { glossary: await readGlossary(library, languages) }]),
    ),
    withLibrary: once(async (languages) => {
      const { learnFromLibrary, lessonsIn } = await import('./library');
      if (!lessons) return learnFromLibrary(library, languages);
      return learnFrom(languages, [...(await lessons(languages)), await lessonsIn(library, languages)]);
    }),
  };
}
