// The words around a joint as hashed features: how lines end and begin, and which characters they hold.

/** The letters of the lines before and after a joint, and of the line before those two. */
export interface JointContext {
  readonly earlier: string;
  readonly before: string;
  readonly after: string;
}

/** The first class passes over kana and common Han characters, which are far quicker to test for than a property. */
const NOT_LETTERS = /(?=[^\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fa5])[^\p{L}\p{N}]+/gu;

export const jointLettersOf = (text: string): string => text.replace(NOT_LETTERS, '');

/** Up to `size` features, read from one end of a line. */
export interface Template {
  readonly line: keyof JointContext;
  readonly from: 'start' | 'end';
  /** Affixes are tied to that end. A character or a bigram is the same feature wherever it stands. */
  readonly take: 'affixes' | 'characters' | 'bigrams';
  readonly size: number;
  /** A run of kanji or katakana is read as one character, which leaves the grammar. */
  readonly shaped?: true;
}

/** Japanese says at the end of a clause whether another follows. Chinese says it with words anywhere in the clause. */
export const TEMPLATES: Record<'ja' | 'zh', readonly Template[]> = {
  ja: [
    { line: 'earlier', from: 'end', take: 'affixes', size: 3, shaped: true },
    { line: 'before', from: 'start', take: 'affixes', size: 3 },
    { line: 'before', from: 'end', take: 'affixes', size: 4 },
    { line: 'before', from: 'end', take: 'affixes', size: 6, shaped: true },
    { line: 'before', from: 'end', take: 'bigrams', size: 12, shaped: true },
    { line: 'after', from: 'start', take: 'affixes', size: 3 },
    { line: 'after', from: 'start', take: 'affixes', size: 4, shaped: true },
    { line: 'after', from: 'start', take: 'bigrams', size: 12, shaped: true },
    { line: 'after', from: 'end', take: 'affixes', size: 5, shaped: true },
  ],
  zh: [
    { line: 'before', from: 'start', take: 'affixes', size: 3 },
    { line: 'before', from: 'end', take: 'affixes', size: 3 },
    { line: 'before', from: 'end', take: 'characters', size: 16 },
    { line: 'before', from: 'end', take: 'bigrams', size: 16 },
    { line: 'after', from: 'start', take: 'affixes', size: 3 },
    { line: 'after', from: 'start', take: 'characters', size: 8 },
    { line: 'after', from: 'end', take: 'affixes', size: 2 },
  ],
};

/** The lengths of the two lines come first. */
export const featureCount = (templates: readonly Template[]): number =>
  templates.reduce((sum, { size }) => sum + size, 2);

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

const lengthClass = ({ length }: string): number => Math.min(Math.floor(Math.sqrt(length * 3)), LONGEST_LENGTH_CLASS);

/** Writes the context's 16-bit hashes into `hashes`, and returns how many there are. */
export function hashFeatures(context: JointContext, templates: readonly Template[], hashes: Uint16Array): number {
  const { earlier, before, after } = context;
  let count = 0;
  hashes[count++] = finish(mix(0x1000000, lengthClass(before)));
  hashes[count++] = finish(mix(0x2000000, lengthClass(after)));
  for (let number = 0; number < templates.length; number++) {
    const { line, from, take, size, shaped } = templates[number];
    const text = line === 'before' ? before : line === 'after' ? after : earlier;
    const seed = mix(number + 1, 0x9e37);
    const full = count + size;
    const step = from === 'start' ? 1 : -1;
    const isAffix = take === 'affixes';
    const isBigram = take === 'bigrams';
    let at = step > 0 ? 0 : text.length - 1;
    for (let hash = seed, last = 0; count < full && last !== EDGE; at += step) {
      let code = at >= 0 && at < text.length ? text.charCodeAt(at) : EDGE;
      if (shaped && code !== EDGE) code = shapeOf(code);
      if (shaped && code === last && code <= HAN) continue;
      hash = mix(isAffix ? hash : isBigram ? mix(seed, last) : seed, code);
      hashes[count++] = finish(hash);
      last = code;
    }
  }
  return count;
}
