import { groupsOf } from '../base/collections';
import type { Message } from '../base/message';
import { languagePairOf } from '../corpus/batch';
import type { Teacher } from '../learning';
import type { Pair } from '../model/pair';
import { storeGiven } from '../services/learning/given';
import { teacherFor, type LessonSource } from '../services/learning/teacher';
import type { Library } from '../services/library';
import { listEpisodes } from '../services/library/listings';
import { inputsAt } from './inputs';
import { isSameFile } from './same-file';
import { FileError, log, note } from './terminal';

const IN_THE_WAY = 'It is being learned from, and would be lost. Choose another place for --out.';

const NOTHING_THERE = 'There is nothing to learn from, so nothing was written.';
const nothingIn = (languages: Pair<string>): string =>
  `It has nothing to learn ${languages.join(' and ')} from. Give a table, a glossary or a backup in these languages.`;

/** What `--learn-from` gives. The command ends if a named file cannot be read, or none has the languages that are met. */
export interface GivenLessons {
  readonly paths: readonly string[];
  readonly read: LessonSource;
  /** For each pair of languages that the library has. */
  storeIn(library: Library): Promise<void>;
}

/** None of the files may be `out`. */
export async function lessonsAt(paths?: readonly string[], out?: string): Promise<GivenLessons | undefined> {
  if (!paths) return undefined;
  const { lessonsInFiles } = await import('../services/learning/files');
  const byPath = await Promise.all(paths.map((path) => inputsAt([path])));
  const empty = paths.find((_, at) => !byPath[at].length);
  if (empty !== undefined) throw new FileError(empty, NOTHING_THERE);
  const files = byPath.flat();
  if (out !== undefined && files.some(({ path }) => isSameFile(path, out))) throw new FileError(out, IN_THE_WAY);
  function refuse(path: string, cause: Message): void {
    if (paths!.some((named) => isSameFile(named, path))) throw new FileError(path, cause.en);
    log.note(path, cause);
  }
  const taught = new Map<string, ReturnType<LessonSource>>();
  function teach(languages: Pair<string>): ReturnType<LessonSource> {
    if (!taught.has(`${languages}`)) taught.set(`${languages}`, lessonsInFiles(files, languages, refuse));
    return taught.get(`${languages}`)!;
  }
  async function requireAny(languages: Pair<string>): Promise<void> {
    if (!(await Promise.all(taught.values())).flat().length)
      throw new FileError(paths!.join(', '), nothingIn(languages));
  }
  async function read(languages: Pair<string>): ReturnType<LessonSource> {
    const lessons = await teach(languages);
    await requireAny(languages);
    return lessons;
  }
  async function storeIn(library: Library): Promise<void> {
    const held = groupsOf(await listEpisodes(library), ({ languages }) => languagePairOf(languages));
    for (const [{ languages }] of held) await storeGiven(library, languages, await teach(languages));
    if (held.length) await requireAny(held[0][0].languages);
  }
  return { paths: files.map(({ path }) => path), read, storeIn };
}

/** One serves a whole command. The aligner and the score may learn from the same, which is said once. */
export function commandTeacher(library: Library, lessons?: GivenLessons): Teacher {
  const told = new Set<string>();
  return teacherFor(library, lessons?.read, ({ en }) => {
    if (!told.has(en)) note(`${en}.`);
    told.add(en);
  });
}
