// One file often gives as plain dialogue what the other marks as a song.
import { sum } from '../../base/collections';
import type { Pair } from '../../model/pair';
import { finder } from './finder';
import type { Utterance } from './unit';

/** A token rarer than this is unlikely to be in two unrelated lines. */
const TELLING = 3;

const shareCovered = ({ start, end }: Utterance, others: readonly Utterance[]): number =>
  sum(others.map((other) => Math.min(end, other.end) - Math.max(start, other.start))) / (end - start);

/**
 * Whether lines of a song each have telling words, and none in common. The clock is fitted on speech, so a song that was
 * moved between two cuts lies opposite the wrong lines, and keeps time with them.
 */
export function areOtherLines(cells: Pair<readonly Utterance[]>, rarity: readonly number[]): boolean {
  const [a, b] = cells.map((cell) => cell.flatMap(({ tokens }) => tokens.filter((token) => rarity[token] > TELLING)));
  const sharesTiming = cells[0][0].start === cells[1][0].start;
  return !sharesTiming && a.length > 1 && b.length > 1 && !a.some((token) => b.includes(token));
}

/**
 * The lines of `own` dialogue that are in truth the song opposite: nobody speaks there, the song has no other
 * translation, and a third of the lines that follow one another so have a word in common with it.
 */
export function unmarkedLyrics([own, opposite]: Pair<readonly Utterance[]>, rarity: readonly number[]): Utterance[] {
  const sung = opposite.filter(({ lyric }) => lyric);
  if (!sung.length) return [];
  const [songAt, speechAt] = [finder(sung), finder(opposite.filter(({ lyric }) => !lyric))];
  const ownSongAt = finder(own.filter(({ lyric }) => lyric));
  const verses: Utterance[][] = [[]];
  for (const unit of own.filter(({ lyric }) => !lyric)) {
    const isOpposite = shareCovered(unit, songAt(unit)) > 0.6 && shareCovered(unit, speechAt(unit)) < 0.3;
    if (isOpposite && shareCovered(unit, ownSongAt(unit)) < 0.3) verses.at(-1)!.push(unit);
    else if (verses.at(-1)!.length) verses.push([]);
  }
  const echoes = (unit: Utterance) =>
    songAt(unit).some(({ tokens }) => tokens.some((token) => rarity[token] > TELLING && unit.tokens.includes(token)));
  return verses.filter((verse) => verse.filter(echoes).length >= verse.length / 3).flat();
}
