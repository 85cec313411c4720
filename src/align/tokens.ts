// What a line and its translation may visibly share: Han characters, numbers, Latin words and everyday expressions.
import { FUNCTION_MEANINGS, functionMeanings } from '../languages/function-words';
import { bySide, type Pair, type Side } from '../model/pair';
import type { Texts } from './aligner';
import { markCodesOf } from './words/marks';

/** Rarity is reckoned as if a small file had this many more cues, since a few cues cannot show what is common. */
const UNSEEN_CUES = 100;

export interface Tokens {
  /** For each cue, its tokens that the other track has too. */
  readonly ofCue: Pair<readonly (readonly number[])[]>;
  /** For each token, the logarithm of how seldom a cue has it. */
  readonly rarity: readonly number[];
  ofText(text: string, side: Side): number[];
}

export function indexTokens({ tracks, languages }: Texts): Tokens {
  const ids = new Map<number | string, number>();
  function read(text: string, side: Side): number[] {
    const tokens = functionMeanings(text, languages[side]);
    markCodesOf(text, languages[side]).forEach((mark) => {
      let token = ids.get(mark);
      if (token === undefined) ids.set(mark, (token = FUNCTION_MEANINGS + ids.size));
      if (!tokens.includes(token)) tokens.push(token);
    });
    return tokens;
  }
  const all = bySide((side) => tracks[side].map((cue) => read(cue.text, side)));
  const counts = bySide((side) => {
    const count = new Int32Array(FUNCTION_MEANINGS + ids.size);
    for (const tokens of all[side]) for (let at = 0; at < tokens.length; at++) count[tokens[at]]++;
    return count;
  });
  const isShared = (token: number) => counts[0][token] > 0 && counts[1][token] > 0;
  const rarityIn = (side: Side, token: number) => Math.log((tracks[side].length + UNSEEN_CUES) / counts[side][token]);
  return {
    ofCue: bySide((side) => all[side].map((tokens) => tokens.filter(isShared))),
    rarity: Array.from(counts[0], (_, token) => Math.min(rarityIn(0, token), rarityIn(1, token))),
    ofText: (text, side) => read(text, side).filter(isShared),
  };
}
