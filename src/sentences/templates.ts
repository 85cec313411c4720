// The words around a joint as hashed features: how lines end and begin, and which characters they hold.

/** The letters of the lines before and after a joint, and of the line before those two. */
export interface Context {
  readonly earlier: string;
  readonly before: string;
  readonly after: string;
}

export const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '');

/**
 * length: the line's, roughly. affixes: each of its prefixes or suffixes up to `size` characters. shapes: the same, with
 * a run of kanji or katakana as one character. bag: each of its first or last `size` characters, wherever it stands.
 */
export interface Template {
  readonly line: keyof Context;
  readonly take: 'length' | 'affixes' | 'shapes' | 'bag';
  readonly from: 'start' | 'end';
  readonly size: number;
}

const template = (line: Template['line'], take: Template['take'], from: Template['from'], size: number): Template => ({
  line,
  take,
  from,
  size,
});

const LENGTHS = [template('before', 'length', 'start', 1), template('after', 'length', 'start', 1)];

/** Japanese says at the end of a clause whether another follows. Chinese says it with words anywhere in the clause. */
export const TEMPLATES = {
  ja: [
    ...LENGTHS,
    template('before', 'affixes', 'end', 4),
    template('before', 'shapes', 'end', 6),
    template('before', 'affixes', 'start', 3),
    template('after', 'affixes', 'start', 3),
    template('after', 'shapes', 'start', 4),
    template('after', 'shapes', 'end', 5),
    template('earlier', 'shapes', 'end', 3),
  ],
  zh: [
    ...LENGTHS,
    template('before', 'affixes', 'end', 3),
    template('before', 'affixes', 'start', 3),
    template('before', 'bag', 'end', 16),
    template('after', 'affixes', 'start', 3),
    template('after', 'affixes', 'end', 2),
    template('after', 'bag', 'start', 5),
  ],
} satisfies Record<string, readonly Template[]>;

export const featureCount = (templates: readonly Template[]): number =>
  templates.reduce((sum, { size }) => sum + size, 0);

const [EDGE, OTHER, KATAKANA, HAN] = [1, 2, 3, 4];
const LONGEST_LENGTH_CLASS = 10;

/** Hiragana spell Japanese grammar. Of any other character, a shape keeps only the script. */
function shapeOf(code: number): number {
  if (code >= 0x3041 && code <= 0x309f) return code;
  if (code >= 0x30a0 && code <= 0x30ff) return KATAKANA;
  return code >= 0x3005 && code <= 0x9fff ? HAN : OTHER;
}

const mix = (hash: number, code: number): number => Math.imul(hash ^ code ^ (hash >>> 15), 0x2c1b3c6d);

const finish = (hash: number): number => mix(hash, 0) >>> 16;

/** Writes the context's 16-bit hashes into `hashes`, and returns how many there are. */
export function hashFeatures(context: Context, templates: readonly Template[], hashes: Uint16Array): number {
  let count = 0;
  for (let number = 0; number < templates.length; number++) {
    const { line, take, from, size } = templates[number];
    const text = context[line];
    const seed = mix(number + 1, 0x9e37);
    if (take === 'length') {
      hashes[count++] = finish(mix(seed, Math.min(Math.floor(Math.sqrt(text.length * 3)), LONGEST_LENGTH_CLASS)));
      continue;
    }
    const full = count + size;
    for (let read = 0, hash = seed, last = 0; count < full && last !== EDGE; read++) {
      let code = read < text.length ? text.charCodeAt(from === 'start' ? read : text.length - 1 - read) : EDGE;
      if (take === 'shapes' && code !== EDGE) code = shapeOf(code);
      if (take === 'shapes' && code === last && code <= HAN) continue;
      hash = mix(take === 'bag' ? seed : hash, code);
      hashes[count++] = finish(hash);
      last = code;
    }
  }
  return count;
}
