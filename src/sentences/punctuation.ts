// Joints in a track that punctuates as prose does, where the marks say nearly all.
import { isClosed } from '../languages/line-end';
import type { Line } from './lines';

/** In log odds that the sentence goes on. */
const ODDS = { certain: 5, likely: 2 };

const GOES_ON = /^\P{L}*\p{Ll}|^(?:…|\.\.)/u;

export function punctuationOdds(before: Line, after: Line): number {
  const { end } = before;
  if (before.arrow) return ODDS.certain;
  if (after.newSpeaker) return -ODDS.certain;
  if (end?.trailsOff) return GOES_ON.test(after.text) ? ODDS.likely : -ODDS.likely;
  if (end && isClosed(end)) return -ODDS.certain;
  if (!before.punctuates) return 0;
  if (GOES_ON.test(after.text)) return ODDS.certain;
  // A title or a sign has no stop either, and is often in capitals.
  const isTitle = !end?.unfinished && /\p{Lu}/u.test(before.text) && !/\p{Ll}/u.test(before.text);
  return isTitle ? -ODDS.likely : ODDS.likely;
}
