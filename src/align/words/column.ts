import { isWord, stemOf, tokenised } from '../../languages/words';

/** The stem of a punctuation mark, which takes no part in alignment. */
export const NO_STEM = -1;

function withRoom(array: Int32Array<ArrayBuffer>, index: number): Int32Array<ArrayBuffer> {
  if (index < array.length) return array;
  const larger = new Int32Array(Math.ceil(index * 1.5));
  larger.set(array);
  return larger;
}

/** A copy that does not keep alive the line, or the whole file, that the word was sliced from. */
const detached = (word: string): string => [...word].join('');

/** One language's sentences as numbers: four bytes a token, so that millions fit in memory. */
export class TokenColumn {
  /** Each distinct token, in lower case if it was ever written so. */
  readonly forms: string[] = [];
  readonly stems: string[] = [];
  /** How often each stem occurs. */
  readonly counts: number[] = [];
  /** Sentence `s` is the tokens from `starts[s]` up to `starts[s + 1]`. */
  starts = new Int32Array(256);
  sentences = 0;
  length = 0;
  /** A form's number, doubled, plus one if a space stood before it. */
  private tokens = new Int32Array(1024);
  private stemOfForm = new Int32Array(256);
  private readonly formNumbers = new Map<string, number>();
  private readonly stemNumbers = new Map<string, number>();

  constructor(readonly language: string) {}

  add(texts: readonly string[]): void {
    for (const tokens of tokenised(texts, this.language)) {
      this.tokens = withRoom(this.tokens, this.length + tokens.length);
      for (const { text, spaced } of tokens) {
        const form = this.formNumbers.get(text) ?? this.learn(detached(text));
        this.tokens[this.length++] = form * 2 + +spaced;
        if (this.stemOfForm[form] !== NO_STEM) this.counts[this.stemOfForm[form]]++;
      }
      this.starts = withRoom(this.starts, ++this.sentences);
      this.starts[this.sentences] = this.length;
    }
  }

  formAt(token: number): number {
    return this.tokens[token] >> 1;
  }

  stemAt(token: number): number {
    return this.stemOfForm[this.tokens[token] >> 1];
  }

  isSpaced(token: number): boolean {
    return (this.tokens[token] & 1) === 1;
  }

  private learn(token: string): number {
    const lower = token.toLowerCase();
    // A word seen only with capitals is filed under a mark, so that its first lower-case spelling comes here too.
    let form = this.formNumbers.get(lower) ?? this.formNumbers.get(`\0${lower}`);
    if (form === undefined) {
      form = this.forms.push(token) - 1;
      this.stemOfForm = withRoom(this.stemOfForm, form);
      this.stemOfForm[form] = isWord(token) ? this.stemNumber(stemOf(token, this.language)) : NO_STEM;
      if (token !== lower) this.formNumbers.set(`\0${lower}`, form);
    } else if (token === lower) this.forms[form] = token;
    this.formNumbers.set(token, form);
    return form;
  }

  private stemNumber(stem: string): number {
    if (!this.stemNumbers.has(stem)) {
      this.stemNumbers.set(stem, this.stems.push(stem) - 1);
      this.counts.push(0);
    }
    return this.stemNumbers.get(stem)!;
  }
}

/** The items of each key, in order: key `k` has `items` from `starts[k]` up to `starts[k + 1]`. */
export interface Postings {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** The sentences that each stem occurs in, once for each occurrence. */
export function sentencesByStem(column: TokenColumn): Postings {
  const starts = new Int32Array(column.counts.length + 1);
  column.counts.forEach((count, stem) => (starts[stem + 1] = starts[stem] + count));
  const items = new Int32Array(starts[column.counts.length]);
  const next = starts.slice();
  for (let sentence = 0; sentence < column.sentences; sentence++) {
    for (let token = column.starts[sentence]; token < column.starts[sentence + 1]; token++) {
      const stem = column.stemAt(token);
      if (stem !== NO_STEM) items[next[stem]++] = sentence;
    }
  }
  return { starts, items };
}
