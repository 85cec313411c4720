import { tmpdir } from 'node:os';
import { deserialize, serialize } from 'node:v8';
import type { Library } from '../services/library';
import { temporaryLibrary } from '../storage/temporary';
import { ScratchFile } from './scratch-file';
import { fail } from './terminal';

const deserializer = (read: () => Buffer) => () => deserialize(read());

/** An empty library whose episodes wait in a temporary file, so that backups of any size merge in little memory. */
export function scratchLibrary(): Library {
  const scratch = new ScratchFile(tmpdir());
  return temporaryLibrary((value) => {
    try {
      return deserializer(scratch.put(serialize(value)));
    } catch (error) {
      // A service would blame the episode and go on, with a library that cannot roll back.
      fail(Object.assign(error as Error, { path: tmpdir() }));
      return process.exit();
    }
  });
}
