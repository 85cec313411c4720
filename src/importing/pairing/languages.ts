import type { Pair } from '../../model/pair';
import type { ImportFile } from '../file';

const DEFAULT: Pair<string> = ['zh', 'ja'];
/** Columns are in this order, then in the alphabet's, whichever way the files came. */
const FIRST = [...DEFAULT, 'en'];

const rankOf = (code: string): number => (FIRST.includes(code) ? FIRST.indexOf(code) : FIRST.length);
const inColumnOrder = (a: string, b: string): number => rankOf(a) - rankOf(b) || a.localeCompare(b, 'en');

/** Every language that the files are in, the commonest first. */
export function languagesOfFiles(files: readonly ImportFile[]): string[] {
  const counts = new Map<string, number>();
  for (const code of files.flatMap(({ tracks }) => [...tracks.keys()])) counts.set(code, (counts.get(code) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)! || inColumnOrder(a, b));
}

/** Chinese and Japanese where both are there; otherwise the two commonest. */
export function likelyLanguages(files: readonly ImportFile[]): Pair<string> {
  // A read-me that came with the subtitles has no say.
  const ofSubtitles = languagesOfFiles(files.filter(({ timed }) => timed));
  const found = ofSubtitles.length > 1 ? ofSubtitles : languagesOfFiles(files);
  if (DEFAULT.every((code) => found.includes(code))) return DEFAULT;
  const [a, b] = [...new Set([...found, ...DEFAULT])].slice(0, 2).sort(inColumnOrder);
  return [a, b];
}
