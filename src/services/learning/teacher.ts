import type { Message } from '../../base/message';
import { learnedFor, learnFrom, type Learned, type Lessons, type Teacher } from '../../learning';
import { learnedFrom } from '../../learning/messages';
import { isTimed, type Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { readGiven, storeGiven } from './given';

/** Pairs and terms to learn from, which the library then keeps. */
export type LessonSource = (languages: Pair<string>) => Promise<Lessons[]>;

/** Each thing is learned once, when it is first asked for, and `tell` hears of it. */
export function teacherFor(library: Library, lessons?: LessonSource, tell?: (account: Message) => void): Teacher {
  function once(teach: Teacher['given']): Teacher['given'] {
    const taught = new Map<string, Promise<Learned | undefined>>();
    async function teachAloud(languages: Pair<string>): Promise<Learned | undefined> {
      if (lessons) await storeGiven(library, languages, await lessons(languages));
      const learned = await teach(languages);
      if (learned) tell?.(learnedFrom(learned));
      return learned;
    }
    return (languages) => {
      if (!taught.has(`${languages}`)) taught.set(`${languages}`, teachAloud(languages));
      return taught.get(`${languages}`)!;
    };
  }
  return {
    given: once(async (languages) => learnFrom(languages, [await readGiven(library, languages)])),
    withLibrary: once(async (languages) => (await import('./library')).learnFromLibrary(library, languages)),
  };
}

/** What an import would know if it aligned this episode now. */
export const learnedForEpisode = (
  teacher: Teacher,
  episode: Pick<Episode, 'languages' | 'tracks'>,
): Promise<Learned | undefined> => learnedFor(teacher, episode.languages, isTimed(episode));
