// What a cue has in common with the other column: the quickest sign that a pair is right, or that it is one row off.
import { matchKey } from '../../../languages/pairs';
import type { Episode } from '../../../model/episode';
import { bySide, otherSide, type Side } from '../../../model/pair';
import type { KnownIn } from '../../dictionary/state/known';

export type Texts = Pick<Episode, 'tracks' | 'clock' | 'languages'> & { readonly knownIn: KnownIn };

export interface Run {
  readonly text: string;
  readonly isShared: boolean;
}

/** A Han character, a number, or a Latin word long enough not to match by chance. */
const TOKEN = /\p{sc=Han}|\d+|\p{sc=Latin}{3,}/gu;

/** A text in runs, those that `opposite` also holds, or is known to translate, being shared. */
export function markShared(text: string, opposite: string, { languages, knownIn }: Texts, side: Side): Run[] {
  const tokens = new Set(matchKey(opposite, languages[otherSide(side)]).match(TOKEN));
  const shared = new Uint8Array(text.length);
  for (const { 0: token, index } of matchKey(text, languages[side]).matchAll(TOKEN)) {
    if (tokens.has(token)) shared.fill(1, index, index + token.length);
  }
  for (const { from, to } of knownIn(bySide((each) => (each === side ? text : opposite)))[side])
    shared.fill(1, from, to);
  const runs: Run[] = [];
  for (let from = 0, to = 1; to <= text.length; to++) {
    if (shared[to] === shared[from]) continue;
    runs.push({ text: text.slice(from, to), isShared: shared[from] === 1 });
    from = to;
  }
  return runs;
}
