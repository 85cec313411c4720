import type { TextPair } from '../formats/training/lines';
import { rejectionsIn } from '../model/coverage';
import type { Episode } from '../model/episode';
import { bySide, type Pair } from '../model/pair';
import { isChecked, isDoubtful, statusOf, type Row } from '../model/row';
import { cellText, oneLine } from '../model/text';
import { groupRows, joinTexts, standingOf, type Joinable, type Sentence, type Standing } from '../sentences';
import { DEFAULT_UNIT, type Unit } from '../sentences/unit';

/** Sentences or rows that give no pair, by cause. */
export type LeftOut = Record<Exclude<Standing, 'whole'>, number>;

export const nothingLeftOut = (): LeftOut => ({ doubtful: 0, incomplete: 0, unpaired: 0, dropped: 0 });

export function addLeftOut(total: LeftOut, more: LeftOut): void {
  for (const cause of Object.keys(total) as (keyof LeftOut)[]) total[cause] += more[cause];
}

export interface EpisodePairs {
  readonly pairs: TextPair[];
  readonly leftOut: LeftOut;
}

export interface PairOptions {
  /** Also gives doubtful pairs, and sentences that have lost a part, but none that a person called wrong or dropped. */
  readonly doubtful?: boolean;
  readonly unit?: Unit;
}

const joinParts = (parts: readonly Pair<string>[]): Pair<string> =>
  parts.length === 1 ? parts[0] : bySide((side) => joinTexts(parts.map((part) => part[side])));

/** The pair with the rewriting of each row that has one. */
function equivalentOf(
  rows: readonly Row[],
  parts: readonly Pair<string>[],
  texts: Pair<string>,
): Pair<string> | undefined {
  if (!rows.some(({ equivalent }) => equivalent)) return undefined;
  const rewritten = joinParts(
    rows.map(({ equivalent }, at) =>
      bySide((side) => (equivalent?.side === side && oneLine(equivalent.text)) || parts[at][side]),
    ),
  );
  return rewritten[0] === texts[0] && rewritten[1] === texts[1] ? undefined : rewritten;
}

function buildPair(episode: Joinable, sentence: Sentence, standing: Standing): TextPair {
  const indexes = sentence.rows.filter((index) => statusOf(episode.rows[index]) !== 'dropped');
  const rows = indexes.map((index) => episode.rows[index]);
  const parts = rows.map(({ cells }) => bySide((side) => cellText(episode.tracks, cells[side])));
  const texts = joinParts(parts);
  return {
    texts,
    row: indexes[0],
    checked: standing === 'whole' && rows.every(isChecked),
    equivalent: equivalentOf(rows, parts, texts),
    ...(rows.length > 1 && { rows: indexes, parts }),
    ...(sentence.kind === 'lyric' && { kind: sentence.kind }),
    ...(standing !== 'whole' && { doubtful: true }),
  };
}

/** An episode's confirmed, edited and confident pairs in order, and its doubtful ones if asked for. */
export function pairsOf(
  episode: Joinable & Pick<Episode, 'others'>,
  { doubtful, unit = DEFAULT_UNIT }: PairOptions = {},
  sentences = groupRows(episode, unit),
): EpisodePairs {
  const pairs: TextPair[] = [];
  const leftOut = nothingLeftOut();
  const isRejected = rejectionsIn(episode);
  for (const sentence of sentences) {
    const standing = standingOf(episode, sentence);
    const isAskedFor =
      doubtful &&
      (standing === 'doubtful' || standing === 'incomplete') &&
      !sentence.rows.some((index) => isDoubtful(episode.rows[index]) && isRejected(episode.rows[index]));
    if (standing === 'whole' || isAskedFor) pairs.push(buildPair(episode, sentence, standing));
    else leftOut[standing]++;
  }
  return { pairs, leftOut };
}
