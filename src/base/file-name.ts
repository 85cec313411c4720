import sanitize from 'sanitize-filename';

/** Bytes, which leaves room for a mark that tells two files of one name apart. */
const LONGEST_NAME = 200;

/** One name that every file system takes, that is not hidden, and that keeps its extension. */
export function safeName(name: string): string {
  const extension = /\.\w{1,10}$/.exec(name)?.[0] ?? '';
  const stem = name.slice(0, name.length - extension.length).replace(/^[.\s]+/, '');
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(LONGEST_NAME));
  // A format character can reverse the name on screen, and so disguise its extension.
  return (sanitize(stem.slice(0, read).replace(/\p{Cf}/gu, '_'), { replacement: '_' }) || '_') + extension;
}
