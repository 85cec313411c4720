import SevenZip from '7z-wasm';
import { zipSync } from 'fflate';
import { crc32 } from 'node:zlib';
import { unpack } from '.';

const bytesOf = (content) => (typeof content === 'string' ? Buffer.from(content) : content);

export const zip = (files, options = {}) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])), options),
  );

/** An archive made by 7-Zip, of the kind that `name` ends in. */
export async function packed(name, files, ...switches) {
  const sevenZip = await SevenZip({ stdout() {} });
  for (const [file, content] of Object.entries(files)) sevenZip.FS.writeFile(file, content);
  sevenZip.callMain(['a', ...switches, name, ...Object.keys(files)]);
  return Buffer.from(sevenZip.FS.readFile(name));
}

function littleEndian(...fields) {
  return Buffer.concat(fields.map(([length, value]) => Buffer.from(Uint32Array.of(value).buffer, 0, length)));
}

/** A RAR 4 archive, stored without compression: no free tool makes one. */
export function rar(files) {
  const header = (type, flags, fields) => {
    const body = Buffer.concat([littleEndian([1, type], [2, flags], [2, fields.length + 7]), fields]);
    return Buffer.concat([littleEndian([2, crc32(body)]), body]);
  };
  const entries = Object.entries(files).flatMap(([path, content]) => {
    const [name, data] = [Buffer.from(path), bytesOf(content)];
    const sizes = littleEndian([4, data.length], [4, data.length], [1, 2], [4, crc32(data)], [4, 0x21_0000]);
    const method = littleEndian([1, 20], [1, 0x30], [2, name.length], [4, 0x20]);
    return [header(0x74, 0x8000, Buffer.concat([sizes, method, name])), data];
  });
  const mark = Buffer.from('Rar!\x1a\x07\0');
  return Buffer.concat([mark, header(0x73, 0, Buffer.alloc(6)), ...entries, header(0x7b, 0x4000, Buffer.alloc(0))]);
}

/** Each file inside by its path, as its text or as the cause of its refusal. */
export async function opened(...parts) {
  const found = {};
  for await (const file of unpack({ path: 'in', blob: new Blob(parts) })) {
    found[file.path] = file.cause ? { refused: file.cause.en } : await file.blob.text();
  }
  return found;
}
