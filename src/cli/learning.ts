import type { Message } from '../base/message';
import type { Pair } from '../model/pair';
import type { LessonSource } from '../services/learning/teacher';
import { inputsAt } from './inputs';
import { isSameFile } from './same-file';
import { FileError, log } from './terminal';

const IN_THE_WAY = 'It is being learned from, and would be lost. Choose another place for --out.';

const NOTHING_THERE = 'There is nothing to learn from, so nothing was written.';
const nothingIn = (languages: Pair<string>): string =>
  `It has nothing to learn ${languages.join(' and ')} from. Give a table, a glossary or a backup in these languages.`;

/**
 * What `--learn-from` gives: its files, none of which may be `out`, and what they teach of each pair of languages.
 * A named file that cannot be read ends the command, since all of its output would be the worse for it.
 */
export async function lessonsAt(
  paths?: readonly string[],
  out?: string,
): Promise<{ paths: string[]; read: LessonSource } | undefined> {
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
  async function readAll(languages: Pair<string>): ReturnType<LessonSource> {
    const lessons = await lessonsInFiles(files, languages, refuse);
    if (!lessons.length) throw new FileError(paths!.join(', '), nothingIn(languages));
    return lessons;
  }
  const taught = new Map<string, ReturnType<LessonSource>>();
  function read(languages: Pair<string>): ReturnType<LessonSource> {
    if (!taught.has(`${languages}`)) taught.set(`${languages}`, readAll(languages));
    return taught.get(`${languages}`)!;
  }
  return { paths: files.map(({ path }) => path), read };
}
