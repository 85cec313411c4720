/** SHA-256, in hex. */
export async function digest(content: Uint8Array<ArrayBuffer> | string): Promise<string> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const FNV_START = 0x811c9dc5 | 0;

export const fnvStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** FNV-1a over UTF-16 units, as an unsigned 32-bit number. */
export function fnv(text: string): number {
  let hash = FNV_START;
  for (let at = 0; at < text.length; at++) hash = fnvStep(hash, text.charCodeAt(at));
  return hash >>> 0;
}
