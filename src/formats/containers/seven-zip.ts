import SevenZip from '7z-wasm';
import { Problem } from '../../base/errors';

type Bytes = Uint8Array<ArrayBuffer>;

/** The parts of Emscripten's file system that its typings leave out. */
interface Streams {
  getStream(descriptor: number): { stream_ops: object };
  writeFile(path: string, data: Bytes, options: { canOwn: boolean }): void;
}

export const ARCHIVE_NAME = 'archive';

/** Runs a 7-Zip command on the archive, and says if it succeeded. `take` gets its output, to copy or to refuse. */
export async function sevenZip(archive: Bytes, command: string[], take: (output: Bytes) => void): Promise<boolean> {
  const program = await SevenZip({ stdin: () => null as never, stdout() {}, stderr() {} });
  const files = program.FS as unknown as Streams;
  function write(_: unknown, memory: Int8Array<ArrayBuffer>, offset: number, length: number): number {
    take(new Uint8Array(memory.buffer, memory.byteOffset + offset, length));
    return length;
  }
  files.writeFile(ARCHIVE_NAME, archive, { canOwn: true });
  files.getStream(1).stream_ops = { ...files.getStream(1).stream_ops, write };

  // Under Node, Emscripten makes 7-Zip's status the program's own.
  const host: { exitCode?: unknown } = globalThis.process ?? {};
  const { exitCode } = host;
  try {
    return (program.callMain([...command, ARCHIVE_NAME]) as unknown) === 0;
  } catch (error) {
    if (error instanceof Problem) throw error;
    return false;
  } finally {
    host.exitCode = exitCode;
  }
}
