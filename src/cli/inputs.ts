import { openAsBlob } from 'node:fs';
import { access, constants, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { normalize, sep } from 'node:path';
import { isClutter } from '../formats/containers/clutter';
import { messages } from '../formats/containers/messages';
import type { InputFile } from '../model/input';
import { chosenEncoding, type EncodingChoice } from './encoding';
import { LargeFile } from './large-file';
import { isAside } from './replacement';
import { refuseFile, SYSTEM_CAUSES } from './terminal';

/** Past this, Node 20 gets a file-backed blob's size wrong. */
const LARGEST_BLOB = 2 ** 31 - 1;

/** Paths are bytes: a legacy archive, unpacked on Linux, leaves names that are not UTF-8. */
async function* filesAt(path: Buffer, visited: Set<string>): AsyncGenerator<InputFile> {
  const named = { path: normalize(String(path)).replaceAll(sep, '/') };
  try {
    const status = await stat(path);
    await access(path, constants.R_OK);
    if (status.isDirectory()) {
      // A link may lead back to a folder above it.
      if (visited.size === visited.add(await realpath(path, 'latin1')).size) return;
      const names = (await readdir(path, 'buffer'))
        .filter((name) => !isClutter(String(name)) && !isAside(String(name)))
        .sort(Buffer.compare);
      for (const name of names) yield* filesAt(Buffer.concat([path, Buffer.from(sep), name]), visited);
      return;
    }
    if (!status.isFile()) yield { ...named, blob: new Blob([await readFile(path)]) };
    else
      yield {
        ...named,
        blob: status.size > LARGEST_BLOB ? new LargeFile(path, 0, status.size) : await openAsBlob(path),
      };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    refuseFile(named.path, { en: SYSTEM_CAUSES[code] ?? message });
  }
}

/** The files at these paths, folders opened. A path that gives none is named, and the command ends with status 1. */
export async function inputsAt(paths: readonly string[], encodings?: readonly EncodingChoice[]): Promise<InputFile[]> {
  const chooseEncoding = encodings && ((file: InputFile) => chosenEncoding(encodings, file));
  const inputs: InputFile[] = [];
  for (const path of paths) {
    const [before, visited] = [inputs.length, new Set<string>()];
    for await (const file of filesAt(Buffer.from(path), visited)) inputs.push({ ...file, chooseEncoding });
    if (visited.size && inputs.length === before) refuseFile(path, messages.nothingInside);
  }
  return inputs;
}
