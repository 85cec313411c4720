// Other versions of an episode's files: a second translation, and captions of what a bilingual file has by ear.
import { groupBy } from '../../base/collections';
import { eachWithProgress, type OnProgress } from '../../base/progress';
import type { FilePair, ImportFile } from '../file';
import type { PairingEvidence } from './evidence';
import { fitOf, GOOD_FIT, SAME_STORY, tellOneStory } from './fit';
import { areNamesakes, type FileMatch } from './matching';
import type { FileCandidate } from './search';

/** Whether the pair could make the whole of an episode. Its content is already known to be related. */
const isWhole = async (pair: FilePair, evidence: PairingEvidence): Promise<boolean> =>
  fitOf(pair, evidence.languages) >= GOOD_FIT && (await evidence.judge(pair)) !== 'different';

/**
 * The matches in which a recap has taken a spare right file of an episode. Another pair then has the same
 * original and agrees with it better. `overlaps` pairs right files with the episodes' right files that are like them.
 */
export async function findRecaps(
  matches: readonly FileMatch[],
  episodes: readonly FilePair[],
  overlaps: readonly FileCandidate[],
  evidence: PairingEvidence,
): Promise<Set<FileMatch>> {
  const language = evidence.languages[1];
  const byRight = groupBy(episodes, ([, right]) => right);
  const isTwin = (overlap: FileCandidate) =>
    overlap.pair[0] !== overlap.pair[1] &&
    overlap.similarity >= SAME_STORY &&
    tellOneStory(overlap) &&
    fitOf(overlap.pair, [language, language]) >= GOOD_FIT;
  const twins = groupBy(overlaps.filter(isTwin), ({ pair }) => pair[0]);
  const isRecapOf = async (own: FilePair, other: FilePair) =>
    (await evidence.orderOf([own[0], other[0]], [0, 0])) < SAME_STORY &&
    (await evidence.orderOf(own, [0, 1])) < (await evidence.orderOf(other, [0, 1]));
  const recaps = new Set<FileMatch>();
  for (const match of matches.filter(({ pair }) => pair[0].timed && !areNamesakes(pair))) {
    const others = (twins.get(match.pair[1]) ?? []).flatMap(({ pair }) => byRight.get(pair[1])!);
    for (const other of others) if (await isRecapOf(match.pair, other)) recaps.add(match);
  }
  return recaps;
}

export interface Translation {
  readonly pair: FilePair;
  /** The episode that it translates again. */
  readonly first: FilePair;
}

/** `overlaps` pairs each left file that has no partner with the episodes' left files that are like it. */
export async function findTranslations(
  overlaps: readonly FileCandidate[],
  episodes: readonly FilePair[],
  evidence: PairingEvidence,
): Promise<Translation[]> {
  const byLeft = groupBy(episodes, ([left]) => left);
  /** For each file that is in an episode, the translations of that episode so far. */
  const known = new Map<ImportFile, ImportFile[]>();
  const found: Translation[] = [];
  for (const [file, [{ pair: likest }]] of groupBy(overlaps.filter(tellOneStory), ({ pair }) => pair[0])) {
    const [first] = byLeft.get(likest[1])!;
    const pair: FilePair = [file, first[1]];
    if (!file.timed || !(await isWhole(pair, evidence))) continue;
    const others = known.get(first[1]) ?? [first[0]];
    if (others.some((other) => evidence.shareWording([file, other]))) continue;
    known.set(first[1], [...others, file]);
    found.push({ pair, first });
  }
  return found;
}

/**
 * For each bilingual file, the best separate file for its right column: captions before any other, then the closest in
 * size. `overlaps` pairs right files with the episodes' right files that are like them.
 */
export async function findSeparateFiles(
  overlaps: readonly FileCandidate[],
  evidence: PairingEvidence,
  onProgress: OnProgress,
): Promise<Map<ImportFile, ImportFile>> {
  const { languages } = evidence;
  const pairs = overlaps
    .filter(tellOneStory)
    .filter(({ pair }) => pair[0].timed && pair[1].tracks.has(languages[0]))
    .map(({ pair }): FilePair => [pair[1], pair[0]]);
  const worth = (pair: FilePair) => Number(pair[1].tracks.get(languages[1])!.isCaptions) + fitOf(pair, languages);
  const best = new Map<ImportFile, ImportFile>();
  await eachWithProgress([...groupBy(pairs, ([bilingual]) => bilingual)], onProgress, async ([bilingual, own]) => {
    for (const pair of own.sort((a, b) => worth(b) - worth(a)))
      if (!best.has(bilingual) && (await isWhole(pair, evidence))) best.set(bilingual, pair[1]);
  });
  return best;
}

/** Captions that stop sooner than this, against the bilingual file, would cost more lines than they mend. */
const LEAST_DURATION = 0.85;

/** Captions are made from the script, and have its spelling and its question marks. Another fan's file is no better. */
export function isBetterThanOwn(separate: ImportFile, bilingual: ImportFile, language: string): boolean {
  const [offered, own] = [separate, bilingual].map(({ tracks }) => tracks.get(language)!);
  return offered.isCaptions && !own.isCaptions && offered.duration >= LEAST_DURATION * own.duration;
}
