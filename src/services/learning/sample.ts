import type { Pair } from '../../model/pair';

/** Learning from more takes seconds, and adds little. */
const MOST = { pairs: 8000, characters: 1_500_000 };

/** Pairs to learn from, until it is full. One of several `parts` takes its share. */
export class Sample {
  readonly pairs: Pair<string>[] = [];
  private characters = 0;

  constructor(private readonly parts = 1) {}

  get isFull(): boolean {
    return this.pairs.length * this.parts >= MOST.pairs || this.characters * this.parts >= MOST.characters;
  }

  add(pairs: readonly { texts: Pair<string> }[]): void {
    for (const { texts } of pairs) {
      if (this.isFull) return;
      this.pairs.push(texts);
      this.characters += texts[0].length + texts[1].length;
    }
  }
}
