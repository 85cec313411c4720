// Which file of one language goes with which of the other. Names propose, and content decides.
import type { Verdict } from '../../align';
import { groupBy } from '../../base/collections';
import { eachWithProgress, portion, type OnProgress } from '../../base/progress';
import { bySide, SIDES, type Pair } from '../../model/pair';
import { byIds, folderOf, type FilePair, type ImportFile } from '../file';
import { seriesKey, spellingKey } from '../names';
import { pairChapters } from './books';
import type { PairingEvidence } from './evidence';
import { fitOf, GOOD_FIT } from './fit';
import type { FileCandidate } from './search';

export interface FileMatch {
  readonly pair: FilePair;
  readonly basis: 'alone' | 'name' | 'content';
  readonly verdict: Verdict;
  readonly similarity?: number;
}

type Sides = Pair<readonly ImportFile[]>;

const numberOf = ({ naming: { season = 1, episode } }: ImportFile): string => `${season} ${episode}`;
const seriesOf = ({ naming }: ImportFile): string => seriesKey(naming.series);
const titleOf = (file: ImportFile): string => `${seriesOf(file)} ${numberOf(file)}`;

interface Agreement {
  keyOf(file: ImportFile): string | undefined;
  /** Unrelated series may agree so. */
  readonly isLoose?: boolean;
}

/** Ways for two names to agree, the surest first. */
const AGREEMENTS: Agreement[] = [
  { keyOf: (file) => `${folderOf(file)} ${titleOf(file)}` },
  { keyOf: titleOf },
  {
    keyOf: (file) => (file.naming.episode || file.timed ? `${folderOf(file)} ${numberOf(file)}` : undefined),
    isLoose: true,
  },
  { keyOf: (file) => (file.naming.episode && file.timed ? numberOf(file) : undefined), isLoose: true },
];

export const areNamesakes = ([a, b]: FilePair): boolean => titleOf(a) === titleOf(b);
const areMisnumbered = ([a, b]: FilePair): boolean =>
  Boolean(a.naming.episode && b.naming.episode) && a.naming.episode !== b.naming.episode;

const NAMESAKE_BONUS = 1.5;
/** Where names leave more pairs than this to choose from, content shortlists them. */
const FEW = 4;
/** A file whose partners fill less of its time than this holds another episode as well. */
const FILLED = 0.6;

/** The pairs that agree, where no more than `most` do under one key. */
function pairsAgreeing(sides: Sides, { keyOf }: Agreement, most: number): FilePair[] {
  const [left, right] = bySide((side) =>
    groupBy(
      sides[side].filter((file) => keyOf(file) !== undefined),
      (file) => `${file.timed} ${keyOf(file)}`,
    ),
  );
  return [...left].flatMap(([key, files]) => {
    const others = right.get(key) ?? [];
    return files.length * others.length > most ? [] : files.flatMap((a) => others.map((b): FilePair => [a, b]));
  });
}

function onlyPair(sides: Sides): FilePair | undefined {
  const subtitles = sides.map((files) => files.filter(({ timed }) => timed));
  const [a, b] = subtitles.every((files) => files.length) ? subtitles : sides;
  return a.length === 1 && b.length === 1 ? [a[0], b[0]] : undefined;
}

/**
 * Works on many pairs at once, with the result of taking them one by one: each waits for the earlier ones that share
 * a file with it.
 */
async function inTurn<Item extends { readonly pair: FilePair }>(
  items: readonly Item[],
  onProgress: OnProgress,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const latest = new Map<ImportFile, Promise<void>>();
  await eachWithProgress(items, onProgress, (item) => {
    const turn = Promise.all(item.pair.map((file) => latest.get(file))).then(() => work(item));
    for (const file of item.pair) latest.set(file, turn);
    return turn;
  });
}

/**
 * The pairs to import, and those that names proposed and content refuted. `threshold` is how alike two documents must
 * be to pair with no help from their names.
 */
export async function matchFiles(
  sides: Sides,
  evidence: PairingEvidence,
  threshold: number,
  onProgress: OnProgress,
): Promise<{ matches: FileMatch[]; refuted: FilePair[] }> {
  const matches: FileMatch[] = [];
  const refuted: FileMatch[] = [];
  /** Pairs of very different sizes, which wait until the others have chosen. */
  const misfits = new Map<string, Omit<FileMatch, 'verdict'>>();
  /** For each file that has a partner, how long its partners last. */
  const filled = new Map<ImportFile, number>();
  const isFree = (file: ImportFile) => !filled.has(file);
  const hasRoom = (file: ImportFile) => isFree(file) || filled.get(file)! < FILLED * evidence.durationOf(file);
  const canPair = (pair: FilePair) => pair.every(hasRoom) && pair.some(isFree);
  const those = (test: typeof isFree): Sides => bySide((side) => sides[side].filter(test));

  function accept(match: FileMatch): void {
    matches.push(match);
    for (const side of SIDES) {
      const file = match.pair[side];
      filled.set(file, (filled.get(file) ?? 0) + evidence.durationOf(match.pair[1 - side]));
    }
  }

  async function consider(proposed: Omit<FileMatch, 'verdict'>, enough: Verdict[]): Promise<void> {
    const match = { ...proposed, verdict: await evidence.judge(proposed.pair) };
    if (enough.includes(match.verdict)) accept(match);
    else if (match.verdict === 'different' && match.basis !== 'content') refuted.push(match);
  }

  async function propose(proposed: Omit<FileMatch, 'verdict'>): Promise<void> {
    const key = proposed.pair.map(({ id }) => id).join();
    if (fitOf(proposed.pair, evidence.languages) >= GOOD_FIT) await consider(proposed, ['same']);
    else if (!misfits.has(key)) misfits.set(key, proposed);
  }

  async function byFit(): Promise<void> {
    const fit = ({ pair }: Pick<FileMatch, 'pair'>) => fitOf(pair, evidence.languages);
    const ranked = [...misfits.values()].sort((a, b) => fit(b) - fit(a) || byIds(a.pair, b.pair));
    await inTurn(
      ranked,
      () => {},
      async (proposed) => {
        if (canPair(proposed.pair)) await consider(proposed, ['same']);
      },
    );
  }

  /** Whether the names say that the files are of one series, or other episodes have shown it. */
  function seriesTest(): (pair: FilePair) => boolean {
    const spell = ({ naming }: ImportFile) => spellingKey(naming.series);
    const linked = new Set(matches.map(({ pair }) => pair.map(spell).join()));
    return (pair) => {
      const [a, b] = pair.map(spell);
      return a === b || linked.has([a, b].join()) || ((!a || !b) && folderOf(pair[0]) === folderOf(pair[1]));
    };
  }

  async function byName(onPart: OnProgress, { isLastResort = false } = {}): Promise<void> {
    for (const [rank, agreement] of AGREEMENTS.entries()) {
      // With no word from the content, a folder or a number must leave no choice.
      const most = agreement.isLoose && isLastResort ? 1 : FEW;
      const pairs = pairsAgreeing(those(isFree), agreement, most).map((pair) => ({ pair }));
      const isOneSeries = seriesTest();
      const onRank = portion(onPart, rank / AGREEMENTS.length, (rank + 1) / AGREEMENTS.length);
      await inTurn(pairs, onRank, async ({ pair }) => {
        if (!pair.every(isFree) || !(isOneSeries(pair) || (await evidence.isWorthJudging(pair)))) return;
        await (isLastResort
          ? consider({ pair, basis: 'name' }, ['same', 'unknown'])
          : propose({ pair, basis: 'name' }));
      });
    }
  }

  async function choose(candidates: readonly FileCandidate[], onPart: OnProgress): Promise<void> {
    const worth = ({ pair, similarity }: FileCandidate) => similarity * (areNamesakes(pair) ? NAMESAKE_BONUS : 1);
    const ranked = candidates.map((own) => ({ ...own, worth: worth(own) })).sort((a, b) => b.worth - a.worth);
    const before = matches.length;
    const outbid = new Set<ImportFile>();
    await inTurn(ranked, onPart, async ({ pair, similarity }) => {
      if (!canPair(pair)) outbid.add(pair[0]);
      else if (pair.every(({ timed }) => timed)) await propose({ pair, basis: 'content', similarity });
      else if (pair.every(isFree) && similarity >= threshold)
        accept({ pair, basis: 'content', verdict: 'unknown', similarity });
    });
    if (matches.length === before) return;
    // Where an episode comes in many releases, a file's shortlist may all have gone to others.
    const seekers = sides[0].filter((file) => isFree(file) && outbid.has(file));
    await choose(await evidence.moreCandidates([seekers, sides[1].filter(hasRoom)]), () => {});
  }

  async function byContent(onPart: OnProgress): Promise<void> {
    // A document's score rests on what is rare in the whole batch, so those already paired stay in it.
    const open = those((file) => hasRoom(file) || !file.timed);
    if (!open.every((files) => files.some(hasRoom)) || !open.flat().some(isFree)) return;
    await choose(await evidence.candidates(open, portion(onPart, 0, 0.6)), portion(onPart, 0.6, 1));
  }

  const only = onlyPair(sides);
  if (only) await consider({ pair: only, basis: 'alone' }, ['same', 'unknown']);
  await byName(portion(onProgress, 0, 0.3));
  const named = matches.map(({ pair }) => pair);
  for (const pair of await pairChapters(sides, named, evidence)) accept({ pair, basis: 'content', verdict: 'same' });
  await byContent(portion(onProgress, 0.3, 0.95));
  await byFit();
  // Where content has mostly contradicted the numbers, they are serial numbers and say nothing.
  if (matches.filter(({ pair }) => areMisnumbered(pair)).length > Math.max(1, matches.length / 2))
    return { matches, refuted: [] };
  await byName(portion(onProgress, 0.95, 1), { isLastResort: true });

  const isOneSeries = seriesTest();
  const surprising = refuted.filter(({ pair, basis }) => basis === 'alone' || isOneSeries(pair));
  return { matches, refuted: surprising.map(({ pair }) => pair).sort(byIds) };
}
