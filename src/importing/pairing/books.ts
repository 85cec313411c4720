// A book in one file, against its translation in a file for each chapter. Each chapter makes an episode with the book.
import { otherSide, SIDES, type Pair, type Side } from '../../model/pair';
import type { FilePair, ImportFile } from '../file';
import { naturalOrder } from '../names';
import type { PairingEvidence } from './evidence';

/** Among more texts than this in one language, none is taken for a whole book. */
const MOST_BOOKS = 30;
/** A book has at least this many times the sentences of its usual chapter. */
const LEAST_RATIO = 1.6;

/** The further pairs of a book and a chapter. `paired` are the pairs that names have made, which may hold one each. */
export async function pairChapters(
  sides: Pair<readonly ImportFile[]>,
  paired: readonly FilePair[],
  evidence: PairingEvidence,
): Promise<FilePair[]> {
  const texts = sides.map((files) => files.filter(({ timed }) => !timed));
  const side = SIDES.find((own) => texts[own].length < texts[otherSide(own)].length);
  if (side === undefined || texts[side].length > MOST_BOOKS) return [];
  const other = otherSide(side);
  const lengthOf = ({ tracks }: ImportFile, own: Side) => tracks.get(evidence.languages[own])!.dialogue;

  const taken = new Set(paired.map((pair) => pair[other]));
  const found: FilePair[] = [];
  for (const book of texts[side].sort((a, b) => naturalOrder(a.path, b.path))) {
    const length = lengthOf(book, side);
    const isSmall = (pair: FilePair) => lengthOf(pair[other], other) * LEAST_RATIO <= length;
    const named = paired.filter((pair) => pair[side] === book);
    const tried = texts[other]
      .filter((file) => !taken.has(file) && lengthOf(file, other) < length)
      .map((file): FilePair => (side ? [file, book] : [book, file]));
    if (named.some((pair) => lengthOf(pair[other], other) >= length) || ![...named, ...tried].some(isSmall)) continue;
    const verdicts = await Promise.all(tried.map((pair) => evidence.judge(pair)));
    const chapters = tried.filter((_, at) => verdicts[at] === 'same');
    const all = [...named, ...chapters];
    if (all.length < 2 || !all.some(isSmall)) continue;
    for (const pair of chapters) taken.add(pair[other]);
    found.push(...chapters);
  }
  return found;
}
