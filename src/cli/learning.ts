import type { Pair } from '../model/pair';
import type { LessonSource } from '../services/learning/teacher';
import { inputsAt } from './inputs';
import { isSameFile } from './same-file';
import { FileError, refuseFile } from './terminal';

const IN_THE_WAY = 'It is being learned from, and would be lost. Choose another place for --out.';

/** What `--learn-from` gives. The files are read once for each pair of languages that is asked about. None may be `out`. */
export async function lessonsAt(paths?: readonly string[], out?: string): Promise<LessonSource | undefined> {
  if (!paths) return undefined;
  const [files, { lessonsInFiles }] = await Promise.all([inputsAt(paths), import('../services/learning/files')]);
  if (out !== undefined && files.some(({ path }) => isSameFile(path, out))) throw new FileError(out, IN_THE_WAY);
  const read = new Map<string, ReturnType<LessonSource>>();
  return (languages: Pair<string>) => {
    if (!read.has(`${languages}`)) read.set(`${languages}`, lessonsInFiles(files, languages, refuseFile));
    return read.get(`${languages}`)!;
  };
}
