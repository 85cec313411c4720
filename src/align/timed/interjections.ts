// A caption often ends with a second speaker's "うん", which the translator left out. It is no part of the pair.
import type { Side } from '../../model/pair';
import type { Tokens } from '../tokens';
import { finder } from './finder';
import { isFiller } from './speech';
import type { Utterance } from './unit';

/** Returns the function that says where in its text a cue's untranslated interjection starts, if it has one. */
export function interjectionFinder(opposite: readonly Utterance[], tokens: Tokens, side: Side) {
  const shownWith = finder(opposite);
  return (unit: Utterance): number | undefined => {
    const { text, turn } = unit.cue;
    const from = text.indexOf('\n') + 1;
    const words = text.slice(from);
    if (!turn || !from || unit.speech.filler || !isFiller(words)) return undefined;
    const meanings = tokens.ofText(words, side);
    const duration = unit.end - unit.start;
    const mayRender = (other: Utterance) =>
      (other.start > unit.start + duration / 3 && other.start < unit.end - 200) ||
      other.cue.text.includes('\n') ||
      other.speech.closesWithFiller ||
      other.tokens.some((token) => meanings.includes(token));
    const others = shownWith(unit);
    return others.length && !others.some(mayRender) ? from : undefined;
  };
}
