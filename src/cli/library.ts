import { tmpdir } from 'node:os';
import { deserialize, serialize } from 'node:v8';
import type { Library } from '../services/library';
import { temporaryLibrary } from '../storage/temporary';
import { ScratchFile } from './scratch-file';

const deserializer = (read: () => Buffer) => () => deserialize(read());

/** An empty library whose episodes wait in a temporary file, so that backups of any size merge in little memory. */
export function scratchLibrary(): Library {
  const scratch = new ScratchFile(tmpdir());
  return temporaryLibrary((value) => deserializer(scratch.put(serialize(value))));
}
