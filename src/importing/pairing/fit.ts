// Whether two subtitle files hold about as much. A compilation, a cut-off recording and a forced track all agree with
// an episode wherever they meet it, so only their size tells them from it.
import { groupsOf } from '../../base/collections';
import { bySide, type Pair } from '../../model/pair';
import { folderOf, type FilePair, type ImportFile, type TrackFacts } from '../file';
import { seriesKey } from '../names';
import { countShared } from './duplicates';
import type { FileCandidate } from './search';

/** Releases of one episode come above this, even where one has a broadcast's breaks or a cue for each row. */
export const GOOD_FIT = 0.7;

const ratio = (a: number, b: number): number => (a === b ? 1 : Math.min(a, b) / Math.max(a, b));

/** From 0 to 1. Texts have no duration to go by, and always fit. */
export function fitOf(pair: FilePair, languages: Pair<string>): number {
  if (!pair.every(({ timed }) => timed)) return 1;
  const [a, b] = bySide((side) => pair[side].tracks.get(languages[side])!);
  // Makers cut the same speech into lines very differently, so the count weighs less.
  return Math.min(ratio(a.duration, b.duration), Math.sqrt(ratio(a.dialogue, b.dialogue)));
}

/** Two translations of an episode have an order score over this, and a recap of it one under. */
export const SAME_STORY = 0.45;

/** For two files in one language whose content is alike. A short file scores low, so equal numbers are enough. */
export function tellOneStory({ pair, similarity }: FileCandidate): boolean {
  const [a, b] = pair.map(({ naming }) => naming);
  if (a.episode && a.episode === b.episode) return true;
  const areSiblings = a.episode && b.episode && seriesKey(a.series) === seriesKey(b.series);
  return !areSiblings && similarity >= SAME_STORY;
}

const FORCED_NAME = /[^a-z]forced[^a-z][^/]*$/i;
/** An excerpt has at most this share of the whole's lines, in all and for each minute. */
const EXCERPT_SIZE = 0.5;
/** The whole has at least this share of an excerpt's lines. */
const EXCERPT_SHARED = 0.8;

const paceOf = ({ dialogue, duration }: TrackFacts): number => dialogue / duration;

function isExcerpt(file: ImportFile, whole: ImportFile): boolean {
  return [...file.tracks].every(([language, own]) => {
    const full = whole.tracks.get(language);
    if (!full || own.dialogue > EXCERPT_SIZE * full.dialogue) return false;
    if (FORCED_NAME.test(file.path)) return true;
    const isSparse = paceOf(own) <= EXCERPT_SIZE * paceOf(full);
    return isSparse && countShared(own.fingerprint, full.fingerprint) >= EXCERPT_SHARED * own.fingerprint.length;
  });
}

/** For each file that has only scattered lines of a namesake, as a forced track does, that namesake. */
export function findExcerpts(files: readonly ImportFile[]): Map<ImportFile, ImportFile> {
  const namesakes = groupsOf(
    files.filter(({ timed, tracks }) => timed && tracks.size),
    (file) => [seriesKey(file.naming.series) || folderOf(file), file.naming.season ?? 1, file.naming.episode].join(),
  );
  const wholes = new Map<ImportFile, ImportFile>();
  for (const group of namesakes) {
    for (const file of group) {
      const whole = group.find((other) => other !== file && isExcerpt(file, other));
      if (whole) wholes.set(file, whole);
    }
  }
  return wholes;
}
