// The model cannot know that this series writes ハヤテ as 小飒. Told so, it reads the Japanese name as the Chinese one.
import { addTo } from '../base/collections';
import type { Pair } from '../model/pair';

/** A word in katakana. Other words have several senses, and the model knows them better than a list does. */
export const isName = (japanese: string): boolean => /^[ァ-ヺー・]{2,}$/.test(japanese);

const KATAKANA = /[ァ-ヺー]/;

export class Names {
  /** By the first character of the Japanese, the longest first. */
  private readonly byInitial = new Map<number, Pair<string>[]>();

  /** Each is Chinese, then Japanese. Of two for one Japanese word, the first counts. */
  constructor(names: readonly Pair<string>[]) {
    for (const name of names.toSorted((a, b) => b[1].length - a[1].length))
      addTo(this.byInitial, name[1].charCodeAt(0), name);
  }

  /** The name that starts here, unless it is only a part of a longer word in katakana. */
  at(japanese: string, at: number): Pair<string> | undefined {
    const candidates = this.byInitial.get(japanese.charCodeAt(at));
    if (!candidates || KATAKANA.test(japanese.charAt(at - 1))) return undefined;
    return candidates.find(
      ([, name]) => japanese.startsWith(name, at) && !KATAKANA.test(japanese.charAt(at + name.length)),
    );
  }
}
