// What a folder holds of an earlier build.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CARD, MANIFEST } from '../corpus/build/output';
import { parseManifest, type RecordedBuild } from '../corpus/build/read-manifest';
import { entryId } from './same-file';

/** The names that a build may write, besides its data card. */
export const BUILT_FILE = /^(?:manifest\.json|places\.jsonl|removed\.tsv|(?:train|dev|test)\.[\w.-]+)$/;

/** The ids of the folder's files with such names, in any case that the disk takes for the same name. */
export function builtFileIds(folder: string): Set<string | undefined> {
  const names = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => [name, name.toLowerCase()]);
  return new Set(names.flatMap((name) => (BUILT_FILE.test(name) && entryId(join(folder, name))) || []));
}

/** A manifest that cannot be read tells nothing of the files beside it. */
export function readLastBuild(folder: string): RecordedBuild | undefined {
  try {
    return parseManifest(readFileSync(join(folder, MANIFEST), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Whether the folder has a README.md that a person wrote or edited. */
export function hasOwnCard(folder: string, last?: RecordedBuild): boolean {
  const path = join(folder, CARD);
  if (!existsSync(path)) return false;
  const sha256 = createHash('sha256').update(readFileSync(path)).digest('hex');
  return !last?.files.some((file) => file.name === CARD && file.sha256 === sha256);
}
