// Which file of one language goes with which of the other. Names propose, and content decides.
import type { Verdict } from '../../align';
import type { OnProgress } from '../../base/progress';
import { SIDES, type Pair } from '../../model/pair';
import type { Surveyed } from '../batch';
import { seriesKey } from '../names';

export type Couple = Pair<Surveyed>;

export interface Match {
  readonly couple: Couple;
  readonly basis: 'alone' | 'name' | 'content';
  readonly verdict: Verdict;
  readonly similarity?: number;
}

interface Likeness {
  readonly couple: Couple;
  readonly similarity: number;
}

export interface Evidence {
  judge(couple: Couple): Promise<Verdict>;
  /** The few likeliest partners of each file, the most alike first. */
  alike(sides: Pair<readonly Surveyed[]>): Promise<Likeness[]>;
  durationOf(file: Surveyed): number;
  /** How alike two documents must be to pair with no help from their names. */
  readonly threshold: number;
}

const numberOf = ({ naming: { season = 1, episode } }: Surveyed): string => `${season} ${episode}`;
const folderOf = ({ path }: Surveyed): string => path.slice(0, path.lastIndexOf('/') + 1);

/** Ways for two names to agree, the surest first. */
const AGREEMENTS: ((file: Surveyed) => string | undefined)[] = [
  (file) => `${folderOf(file)} ${seriesKey(file.naming.series)} ${numberOf(file)}`,
  (file) => `${seriesKey(file.naming.series)} ${numberOf(file)}`,
  (file) => (file.naming.episode || file.timed ? `${folderOf(file)} ${numberOf(file)}` : undefined),
  (file) => (file.naming.episode && file.timed ? numberOf(file) : undefined),
];

const areNamesakes = ([a, b]: Couple): boolean => AGREEMENTS[1](a) === AGREEMENTS[1](b);
const areMisnumbered = ([a, b]: Couple): boolean =>
  Boolean(a.naming.episode && b.naming.episode) && a.naming.episode !== b.naming.episode;

const NAMESAKE_BONUS = 1.5;
/** Where names leave more couples than this to choose from, similarity shortlists them. */
const FEW = 4;
/** A file whose partners fill less of its time than this holds another episode as well. */
const FILLED = 0.6;

function agreeing(sides: Pair<readonly Surveyed[]>, keyOf: (typeof AGREEMENTS)[number]): Couple[][] {
  const groups = new Map<string, Pair<Surveyed[]>>();
  for (const side of SIDES) {
    for (const file of sides[side]) {
      const name = keyOf(file);
      if (name === undefined) continue;
      const key = `${file.timed} ${name}`;
      if (!groups.has(key)) groups.set(key, [[], []]);
      groups.get(key)![side].push(file);
    }
  }
  const small = [...groups.values()].filter(([a, b]) => a.length * b.length <= FEW);
  return small.map(([a, b]) => a.flatMap((x) => b.map((y): Couple => [x, y])));
}

function onlyCouple(sides: Pair<readonly Surveyed[]>): Couple | undefined {
  const subtitles = sides.map((files) => files.filter(({ timed }) => timed));
  const [a, b] = subtitles.every((files) => files.length) ? subtitles : sides;
  return a.length === 1 && b.length === 1 ? [a[0], b[0]] : undefined;
}

/** The couples to import, and those that names proposed and content refuted. */
export async function match(
  sides: Pair<readonly Surveyed[]>,
  evidence: Evidence,
  onProgress: OnProgress,
): Promise<{ matches: Match[]; refuted: Couple[] }> {
  const matches: Match[] = [];
  const refuted: Couple[] = [];
  /** For each file that has a partner, how long its partners last. */
  const filled = new Map<Surveyed, number>();
  const isFree = (file: Surveyed) => !filled.has(file);
  const hasRoom = (file: Surveyed) => isFree(file) || filled.get(file)! < FILLED * evidence.durationOf(file);
  const those = (test: typeof isFree): Pair<Surveyed[]> => [sides[0].filter(test), sides[1].filter(test)];

  function accept(found: Match): void {
    matches.push(found);
    for (const side of SIDES) {
      const file = found.couple[side];
      filled.set(file, (filled.get(file) ?? 0) + evidence.durationOf(found.couple[1 - side]));
    }
    onProgress(filled.size, sides[0].length + sides[1].length);
  }

  async function consider(couple: Couple, basis: Match['basis'], enough: Verdict[], similarity?: number) {
    const verdict = await evidence.judge(couple);
    if (enough.includes(verdict)) accept({ couple, basis, verdict, similarity });
    else if (verdict === 'different' && basis !== 'content') refuted.push(couple);
  }

  async function byName(enough: Verdict[]): Promise<void> {
    for (const [rank, keyOf] of AGREEMENTS.entries()) {
      for (const couples of agreeing(those(isFree), keyOf)) {
        // With no word from the content, a folder or a number must leave no choice.
        if (enough.includes('unknown') && rank > 1 && couples.length > 1) continue;
        for (const couple of couples) if (couple.every(isFree)) await consider(couple, 'name', enough);
      }
    }
  }

  async function byContent(): Promise<void> {
    const open = those(hasRoom);
    if (!open.every((files) => files.length) || !open.flat().some(isFree)) return;
    // A document's score rests on what is rare in the whole heap, so those already paired stay in it.
    const candidates = await evidence.alike(those((file) => hasRoom(file) || !file.timed));
    const worth = ({ couple, similarity }: Likeness) => similarity * (areNamesakes(couple) ? NAMESAKE_BONUS : 1);
    for (const { couple, similarity } of candidates.sort((a, b) => worth(b) - worth(a))) {
      if (!couple.every(hasRoom) || !couple.some(isFree)) continue;
      if (couple.every(({ timed }) => timed)) await consider(couple, 'content', ['same'], similarity);
      else if (couple.every(isFree) && similarity >= evidence.threshold) {
        accept({ couple, basis: 'content', verdict: 'unknown', similarity });
      }
    }
  }

  const only = onlyCouple(sides);
  if (only) await consider(only, 'alone', ['same', 'unknown']);
  await byName(['same']);
  await byContent();
  // Where content has mostly contradicted the numbers, they are serial numbers and say nothing.
  if (matches.filter(({ couple }) => areMisnumbered(couple)).length > Math.max(1, matches.length / 2))
    return { matches, refuted: [] };
  await byName(['same', 'unknown']);
  return { matches, refuted };
}
