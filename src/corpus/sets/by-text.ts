// A set's pair has no bookmark if an earlier version froze it, and its bookmark leads nowhere if its files have been
// exchanged for others, as when a spreadsheet is edited. It must stay out of training all the same, so its text is sought.
import { addTo, groupBy } from '../../base/collections';
import type { HeldPair } from '../../formats/training/sets';
import { bySide, SIDES, type Pair } from '../../model/pair';
import type { BatchTexts, SpilledBatch } from '../build/spill';
import { keysOf, lengthOf, mixed, TELLING_LENGTH } from '../keys';

export type Lines = Pick<SpilledBatch, 'size' | 'rows' | 'keysAt' | 'has'> & {
  readonly head: Pick<SpilledBatch['head'], 'id' | 'episode' | 'isTable'>;
};

/** The pairs of a batch that hold something of a set's pair. `whole` is the one that is that pair still. */
export interface Match {
  readonly whole?: number;
  readonly parts: readonly number[];
}

/** An episode with more than this share of what was drawn from another is that one. */
const SAME_EPISODE = 1 / 3;
/** How far edits and a new alignment are taken to move a row. */
const ROWS_AWAY = 100;
/** With fewer letters than this, one side in common may be chance, and both must be. */
const TELLING_LETTERS = 5;

/** What the pairs that were drawn from one episode have in common. */
export const originOf = ({ bookmark, episode }: HeldPair): string => bookmark?.id ?? episode;

const wordingsOf = ({ texts, forms = [] }: HeldPair): Pair<string>[] => [texts, ...forms];

/** Each pair under the key of each of its wordings, and of their longer sides. */
function indexByKey(pairs: readonly HeldPair[]): Map<number, HeldPair[]> {
  const index = new Map<number, HeldPair[]>();
  for (const pair of pairs) {
    for (const wording of wordingsOf(pair)) {
      const keys = keysOf(wording);
      addTo(index, mixed(...keys), pair);
      for (const side of SIDES) if (lengthOf(wording[side]) >= TELLING_LENGTH) addTo(index, keys[side], pair);
    }
  }
  return index;
}

/** For each origin, the title under which its pairs now stand. A table must have them in the same rows. */
export function findTitles(lost: readonly HeldPair[], batches: readonly Lines[]): Map<string, string> {
  const index = indexByKey(lost);
  const seenUnder = new Map(batches.map(({ head }) => [head.episode, new Set<HeldPair>()]));
  for (const batch of batches) {
    for (let at = 0; at < batch.size; at++) {
      const keys = batch.keysAt(at);
      for (const pair of index.get(mixed(...keys)) ?? index.get(keys[0]) ?? index.get(keys[1]) ?? [])
        if (!batch.head.isTable || pair.row === batch.rows[at]) seenUnder.get(batch.head.episode)!.add(pair);
    }
  }
  const best = new Map<string, { title: string; count: number }>();
  for (const [title, seen] of seenUnder)
    for (const [origin, { length: count }] of groupBy([...seen], originOf))
      if (count > (best.get(origin)?.count ?? 0)) best.set(origin, { title, count });

  const titles = new Map<string, string>();
  for (const [origin, own] of groupBy(lost, originOf)) {
    const { title, count = 0 } = best.get(origin) ?? {};
    // Without a bookmark, the title is all that tells of the episode.
    const isUnderOldTitle = seenUnder.get(own[0].episode)?.size && !own[0].bookmark;
    if (!isUnderOldTitle && count > SAME_EPISODE * own.length) titles.set(origin, title!);
    else if (!own[0].bookmark) titles.set(origin, own[0].episode);
  }
  return titles;
}

const lettersOf = (texts: Pair<string>): Pair<string> =>
  bySide((side) => texts[side].normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, ''));

/** The length of the shorter text if the longer holds it, and otherwise 0. */
const sharedLength = (a: string, b: string): number =>
  a.includes(b) || b.includes(a) ? Math.min(a.length, b.length) : 0;

function shareText(a: Pair<string>, b: Pair<string>): boolean {
  const shared = bySide((side) => sharedLength(a[side], b[side]));
  return Math.min(...shared) > 0 || Math.max(...shared) >= TELLING_LETTERS;
}

/** Where pairs that were drawn from this episode or table now stand in it. */
export function matchByText(
  lost: readonly HeldPair[],
  batch: Lines,
  { textsAt, extrasAt }: Pick<BatchTexts, 'textsAt' | 'extrasAt'>,
): Match[] {
  const all = Array.from({ length: batch.size }, (_, at) => at).filter((at) => !batch.has(at, 'equivalent'));
  const wordingsAt = (at: number): Pair<string>[] => [textsAt(at), ...(extrasAt(at).forms ?? [])];
  const byKey = groupBy(all, (at) => mixed(...batch.keysAt(at)));
  const unchanged = lost.map(({ texts, row }) => {
    const distance = (at: number): number => Math.abs(batch.rows[at] - row);
    return byKey.get(mixed(...keysOf(texts)))?.toSorted((a, b) => distance(a) - distance(b))[0];
  });
  // Where most have kept their rows, a row tells who is who.
  const isSteady = 2 * lost.filter(({ row }, n) => batch.rows[unchanged[n] ?? -1] === row).length >= lost.length;
  const letters: Pair<string>[][] = [];

  return lost.map((pair, n) => {
    if (unchanged[n] !== undefined) return { whole: unchanged[n], parts: [unchanged[n]] };
    const own = wordingsOf(pair).map(lettersOf);
    const isRelated = (at: number): boolean =>
      (letters[at] ??= wordingsAt(at).map(lettersOf)).some((one) => own.some((other) => shareText(one, other)));
    // A table that is read from its file has no rows to regroup.
    const reach = batch.head.id === undefined ? 0 : ROWS_AWAY;
    const parts = all.filter((at) => Math.abs(batch.rows[at] - pair.row) <= reach && isRelated(at));
    const inRow = all.find((at) => batch.rows[at] === pair.row && (isSteady || batch.has(at, 'corrected')));
    if (inRow !== undefined && parts.every((at) => at === inRow)) return { whole: inRow, parts: [inRow] };
    const isRewording = (at: number): boolean => batch.has(at, 'corrected') && `${letters[at][1]}` === `${own[0]}`;
    return { whole: parts.find(isRewording), parts };
  });
}
