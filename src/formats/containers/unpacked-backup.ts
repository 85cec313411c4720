// A backup that was unpacked holds its source files, which would be aligned anew, without the work that was done on them.
import type { InputFile, Refusal } from '../../model/input';
import { ENTRY, MANIFEST } from '../backup/layout';
import { messages } from './messages';

/** The files, with one refusal in place of each unpacked backup's. Whatever else lies in its folder stays. */
export function refuseUnpackedBackups<File extends InputFile>(files: readonly File[]): (File | Refusal)[] {
  const manifests = files.filter(({ path }) => `/${path}`.endsWith(`/${MANIFEST}`));
  const folders = manifests.map(({ path }) => path.slice(0, -MANIFEST.length));
  const isEntry = ({ path }: File): boolean =>
    folders.some((folder) => path.startsWith(folder) && ENTRY.test(path.slice(folder.length)));
  return [
    ...manifests.map(({ path }) => ({ path, cause: messages.unpackedBackup })),
    ...files.filter((file) => !isEntry(file)),
  ];
}
