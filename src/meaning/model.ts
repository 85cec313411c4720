import { loadNetwork, sigmoid, type Network, type WeightsFile } from '../base/network';
import { wordsOf, type Link } from '../learning';
import { bySide, type Pair, type Side } from '../model/pair';
import { Comparison } from './comparison';
import { ALL_FEATURES, describeLetters, describeWholes, WHOLE_FEATURES } from './features';
import { spelledOut, withoutLinked } from './links';
import type { Ngrams } from './ngrams';
import { unmatchedIn, type TextRange } from './parts';
import type { VectorTable } from './table';
import { WIDTH, type Embedding } from './vectors';

/** Each network gives the logarithm of the odds. */
export interface NetworksFile {
  /** That two texts are related, from the wholes alone. */
  readonly glance: WeightsFile;
  /** The same, from their letters too. */
  readonly related: WeightsFile;
  /** That two related texts say all the same things. */
  readonly complete: WeightsFile;
  /** That two texts are a translation, and not merely the most alike of several hundred strangers. */
  readonly distinct: WeightsFile;
}

/** Probabilities that add up to 1, for a pair from a set in which nine in ten are complete. */
export interface Judgement {
  readonly complete: number;
  /** A clause is missing, added, or moved to another line. */
  readonly partial: number;
  readonly unrelated: number;
}

/** What lies behind a judgement. */
export interface Measures {
  /** The log odds that the texts are related, and that if so they say all the same things. */
  readonly related: number;
  readonly complete: number;
  readonly cosine: number;
  /** How much each text says that has no counterpart, Chinese first. */
  readonly unmatched: Pair<number>;
}

/** Where a glance is this far from the threshold, in the logarithm of the odds, the letters seldom overturn it. */
const CLEAR = 1.5;

/** A word that has this cosine with its translation needs no help. */
const KNOWN_WORD = 0.4;

const UNMATCHED = ['zh', 'ja'].map((language) => ALL_FEATURES.names.indexOf(`${language}Letters.unmatched`));

export class Meaning {
  private readonly ngrams: Ngrams;
  private readonly comparison: Comparison;
  private readonly features = new Float32Array(ALL_FEATURES.size);
  private readonly networks: Record<keyof NetworksFile, Network>;

  constructor(
    private readonly table: VectorTable,
    { glance, related, complete, distinct }: NetworksFile,
    private readonly chineseSide: Side,
    private readonly findLinks?: (texts: Pair<string>) => Link[],
  ) {
    this.ngrams = table.newNgrams();
    this.comparison = new Comparison(table);
    this.networks = {
      glance: loadNetwork(glance, WHOLE_FEATURES),
      related: loadNetwork(related, ALL_FEATURES),
      complete: loadNetwork(complete, ALL_FEATURES),
      distinct: loadNetwork(distinct, ALL_FEATURES),
    };
  }

  /** Pass `embedding` to have it overwritten, and nothing allocated. */
  embed(text: string, side: Side, embedding: Embedding = new Float32Array(WIDTH)): Embedding {
    return this.table.embed(this.ngrams.read(text, this.modelSide(side)), embedding);
  }

  similarity(texts: Pair<string>): number {
    return this.glanceAt(texts).cosine;
  }

  judge(texts: Pair<string>): Judgement {
    const odds = this.measure(texts);
    const related = sigmoid(odds.related);
    const complete = related * sigmoid(odds.complete);
    return { complete, partial: related - complete, unrelated: 1 - related };
  }

  measure(texts: Pair<string>): Measures {
    const { features, networks, comparison } = this;
    describeLetters(this.glanceAt(texts).compareLetters(), features);
    return {
      related: networks.related.score(features),
      complete: networks.complete.score(features),
      cosine: comparison.cosine,
      unmatched: bySide((side) => features[UNMATCHED[side]]),
    };
  }

  /** For mining: the logarithm of the odds of a translation against a lookalike. */
  distinguish(texts: Pair<string>): number {
    return this.networks.distinct.score(describeLetters(this.glanceAt(texts).compareLetters(), this.features));
  }

  /** The logarithm of the odds that the texts are related, at a quarter of the cost of `judge` and less sure. */
  glance(texts: Pair<string>): number {
    this.glanceAt(texts);
    return this.networks.glance.score(this.features);
  }

  /** The log odds that the texts are related. Most pairs take only a glance: those that are far from `threshold`. */
  relatedness(texts: Pair<string>, threshold: number): number {
    const logOdds = this.glance(texts);
    if (Math.abs(logOdds - threshold) > CLEAR) return logOdds;
    return this.networks.related.score(describeLetters(this.comparison.compareLetters(), this.features));
  }

  /** Whether `judge` would find the texts unrelated with at least this probability. */
  isUnrelated(texts: Pair<string>, probability: number): boolean {
    const threshold = Math.log((1 - probability) / probability);
    return this.relatedness(texts, threshold) < threshold;
  }

  /** The parts of each text that have no counterpart in the other, in order. */
  unmatched(texts: Pair<string>): Pair<TextRange[]> {
    const links = this.findLinks?.(texts) ?? [];
    const compared = this.compare(texts).compareLetters().texts;
    return bySide((side) => withoutLinked(unmatchedIn(compared[this.modelSide(side)]), links, side));
  }

  /** The model cannot know that this series writes ハヤテ as 小飒. Such linked words get their Chinese form on both sides. */
  spelledOut(texts: Pair<string>, links: readonly Link[]): Pair<string> {
    const unknown = links.filter((link) => this.compare(wordsOf(link, texts)).cosine < KNOWN_WORD);
    return unknown.length ? spelledOut(texts, unknown, this.chineseSide) : texts;
  }

  private modelSide(side: Side): Side {
    return side === this.chineseSide ? 0 : 1;
  }

  private glanceAt(texts: Pair<string>): Comparison {
    return this.compare(this.findLinks ? this.spelledOut(texts, this.findLinks(texts)) : texts);
  }

  private compare(texts: Pair<string>): Comparison {
    describeWholes(this.comparison.compareWholes(texts[this.chineseSide], texts[1 - this.chineseSide]), this.features);
    return this.comparison;
  }
}
