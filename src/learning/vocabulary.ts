import { mix, visitTerms } from './terms';

/** A longer text says little about any one term, and would cost its length squared. The rest of it is not read. */
const MOST_TERMS = 400;

/** Numbers terms as it meets them. Both languages share one, so a term that is written alike has one number. */
export class Vocabulary {
  readonly hashes: number[] = [];
  private readonly numbers = new Map<number, number>();
  /** By term, the last text that held it. */
  private readonly lastSeen: number[] = [];
  private texts = 0;

  /** The text's terms, each once. */
  read(text: string, language: string): number[] {
    const { hashes, numbers, lastSeen } = this;
    const terms: number[] = [];
    const turn = ++this.texts;
    visitTerms(text, language, (hash) => {
      if (terms.length === MOST_TERMS) return;
      let term = numbers.get(hash);
      if (term === undefined) numbers.set(hash, (term = hashes.push(hash) - 1));
      if (lastSeen[term] !== turn) terms.push(term);
      lastSeen[term] = turn;
    });
    return terms;
  }

  /** The same for texts that differ only in punctuation, width or script form. */
  keyOf(terms: ArrayLike<number>): number {
    let key = 0;
    for (let at = 0; at < terms.length; at++) key = mix(key, this.hashes[terms[at]]);
    return key;
  }
}
