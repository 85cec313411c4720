// A frozen pair's rows may since have been split, merged or aligned again. Its text is then in other pairs nearby.
import { groupBy } from '../../base/collections';
import { bySide, type Pair } from '../../model/pair';
import type { Member } from './members';

/** How far edits and a new alignment are taken to move a row. */
const ROWS_AWAY = 100;
/** With fewer letters than this, one side in common may be chance, and both must be. */
const TELLING_LETTERS = 5;

const lettersOf = (texts: Pair<string>): Pair<string> =>
  bySide((side) => texts[side].normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, ''));

/** The length of the shorter text if the longer holds it, and otherwise 0. */
const sharedLength = (a: string, b: string): number =>
  a.includes(b) || b.includes(a) ? Math.min(a.length, b.length) : 0;

/** Tells whether a pair holds one of the `absent` members, or a part of one. */
export function regroupedFinder(
  absent: Iterable<Member>,
): (episode: string, row: number, texts: Pair<string>) => boolean {
  const wordings = [...absent].flatMap(({ episode, row, texts, forms = [] }) =>
    [texts, ...forms].map((wording) => ({ episode, row, letters: lettersOf(wording) })),
  );
  const byEpisode = groupBy(wordings, ({ episode }) => episode);
  return (episode, row, texts) => {
    const nearby = byEpisode.get(episode)?.filter((wording) => Math.abs(wording.row - row) <= ROWS_AWAY);
    if (!nearby?.length) return false;
    const own = lettersOf(texts);
    return nearby.some(({ letters }) => {
      const shared = bySide((side) => sharedLength(own[side], letters[side]));
      return Math.min(...shared) > 0 || Math.max(...shared) >= TELLING_LETTERS;
    });
  };
}
