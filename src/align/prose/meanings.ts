import { meaningFor, type Embedding, type Judgement, type Meaning } from '../../meaning';
import { bySide, type Pair, type Side } from '../../model/pair';
import type { Learned } from '../../learning';

/** What is known of two texts besides their sentences. */
export interface ProseContext {
  readonly languages: Pair<string>;
  /** What the library, or the files given to learn from, taught. */
  readonly known?: Learned;
  /** For training and measuring: treat the languages as if the model of meaning were not for them. */
  readonly withoutMeaning?: boolean;
}

/** The model of meaning with a memory, since each pass over two texts asks much the same. */
export class Meanings {
  private readonly embeddings = bySide(() => new Map<string, Embedding>());
  private readonly judgements = new Map<string, Judgement>();

  constructor(readonly model: Meaning) {}

  embed(text: string, side: Side): Embedding {
    if (!this.embeddings[side].has(text)) this.embeddings[side].set(text, this.model.embed(text, side));
    return this.embeddings[side].get(text)!;
  }

  judge(texts: Pair<string>): Judgement {
    const key = texts.join('\n');
    if (!this.judgements.has(key)) this.judgements.set(key, this.model.judge(texts));
    return this.judgements.get(key)!;
  }
}

const bySetting = new WeakMap<ProseContext, Meanings | undefined>();

/** The same object for as long as the setting lives, which is one alignment. */
export function meaningsFor(setting: ProseContext): Meanings | undefined {
  if (!bySetting.has(setting)) {
    const model = setting.withoutMeaning ? undefined : meaningFor(setting.languages);
    bySetting.set(setting, model && new Meanings(model));
  }
  return bySetting.get(setting);
}
