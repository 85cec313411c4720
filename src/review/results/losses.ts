// Edits that read better tend to get there by dropping things, which a reader of one language cannot notice.

export interface Losses {
  readonly numbers: readonly string[];
  readonly symbols: readonly string[];
  /** The share of the letters that is gone, where it is much. */
  readonly length?: number;
}

/** Mending a doubled particle or a stiff ending takes a few characters; losing more than this takes content along. */
const MUCH = { share: 0.3, characters: 4 };

const NUMBER = /\d+(?:[.,:]\d+)*/g;
/** Signs and brackets. Sentence punctuation and quotation marks are an editor's to change. */
const SYMBOL = /[\p{S}%‰#&@*/※§†()[\]{}【】〔〕《》〈〉]/gu;
const LETTER = /[\p{L}\p{N}]/gu;

/** Widens no more than ASCII's full-width forms: NFKC would turn ① and ℃ into plain text, and hide their loss. */
const narrowed = (text: string): string => text.replace(/[！-～￠-￦]/g, (character) => character.normalize('NFKC'));

function missing(before: readonly string[], after: readonly string[]): string[] {
  const left = [...after];
  return before.filter((found) => {
    const at = left.indexOf(found);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

const numbersIn = (text: string): string[] => (text.match(NUMBER) ?? []).map((number) => number.replaceAll(',', ''));
const symbolsIn = (text: string): string[] => [...(text.match(SYMBOL) ?? []), ...(text.match(/\p{No}/gu) ?? [])];

export function lossesOf(original: string, edit: string): Losses | undefined {
  const [before, after] = [narrowed(original), narrowed(edit)];
  const numbers = missing(numbersIn(before), numbersIn(after));
  const symbols = missing(symbolsIn(before), symbolsIn(after));
  const [had, has] = [before, after].map((text) => text.match(LETTER)?.length ?? 0);
  const isShort = had - has > had * MUCH.share && (had - has >= MUCH.characters || has * 2 < had);
  if (!numbers.length && !symbols.length && !isShort) return undefined;
  return { numbers, symbols, length: isShort ? 1 - has / had : undefined };
}
