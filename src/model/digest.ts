/** SHA-256, in hex. */
export async function digest(content: Uint8Array<ArrayBuffer> | string): Promise<string> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** An episode's id, from its sources' hashes in any order, and whatever tells it from others made of the same files. */
export const episodeId = async (hashes: readonly string[], part = ''): Promise<string> =>
  (await digest([...hashes.toSorted(), part].join(' '))).slice(0, 20);
