// What a cue has in common with the other column: the quickest sign that a pair is right, or that it is one row off.
import { matchKey } from '../../../languages/pairs';
import type { TextRange } from '../../../meaning';
import type { Episode } from '../../../model/episode';
import { bySide, otherSide, type Side } from '../../../model/pair';
import type { KnownIn } from '../../dictionary/state/known';

export type MarkContext = Pick<Episode, 'tracks' | 'clock' | 'languages'> & { readonly knownIn: KnownIn };

export interface MarkedText {
  readonly text: string;
  readonly mark?: 'shared' | 'unmatched';
}

/** A Han character, a number, or a Latin word long enough not to match by chance. */
const TOKEN = /\p{sc=Han}|\d+|\p{sc=Latin}{3,}/gu;

/** A text in runs. Those that `opposite` also holds, or is known to translate, are shared, unless they are `unmatched`. */
export function markRuns(
  text: string,
  opposite: string,
  unmatched: readonly TextRange[],
  { languages, knownIn }: MarkContext,
  side: Side,
): MarkedText[] {
  const tokens = new Set(matchKey(opposite, languages[otherSide(side)]).match(TOKEN));
  const marks = Array<MarkedText['mark']>(text.length);
  for (const { 0: token, index } of matchKey(text, languages[side]).matchAll(TOKEN)) {
    if (tokens.has(token)) marks.fill('shared', index, index + token.length);
  }
  for (const { from, to } of knownIn(bySide((each) => (each === side ? text : opposite)))[side])
    marks.fill('shared', from, to);
  for (const { from, to } of unmatched) marks.fill('unmatched', Math.max(0, from), Math.max(0, to));
  const runs: MarkedText[] = [];
  for (let from = 0, to = 1; to <= text.length; to++) {
    if (to < text.length && marks[to] === marks[from]) continue;
    runs.push({ text: text.slice(from, to), mark: marks[from] });
    from = to;
  }
  return runs;
}
