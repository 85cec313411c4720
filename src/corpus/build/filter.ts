// The first pass: leave out songs, normalise, apply the user's rules and run the checks.
import { indexesOf, type TextPair } from '../../formats/training/lines';
import type { Pair } from '../../model/pair';
import { equivalentId, pairIdOf } from '../../model/pair-id';
import { bookmarkOf, type Batch } from '../batch';
import { checksFor } from '../checks';
import { KeySet, keysOf, lengthOf, pairKeyFor, TELLING_LENGTH } from '../keys';
import { CHECKS, type Settings } from '../settings';
import { normaliserFor } from '../text/normalise';
import { compileRule } from '../text/rules';
import { detailsOf, textsWithoutWraps, uncorrectedForms } from '../trace';
import { FLAGS, type KeptPair } from './spill';
import { CorpusStats } from './stats';

export class PairFilter {
  readonly stats: CorpusStats;
  private readonly seen = new KeySet();
  private readonly checks;
  private readonly rules;
  private readonly normalisers;
  private readonly pairKey;

  constructor(
    languages: Pair<string>,
    private readonly settings: Settings,
  ) {
    const checks = checksFor(languages);
    this.checks = CHECKS.map((name) => ({ name, flags: checks[name], removes: settings.checks.includes(name) }));
    this.rules = settings.rules.map((rule) => compileRule(rule, languages));
    this.normalisers = languages.map(normaliserFor);
    this.pairKey = pairKeyFor(languages);
    this.stats = new CorpusStats(this.rules.length);
  }

  /** The pairs that pass, duplicates included: which copy to keep is known only once the sets are. */
  run(batch: Batch, unrelated?: Uint8Array): KeptPair[] {
    const { stats, settings } = this;
    const kept: KeptPair[] = [];
    batch.pairs.forEach((pair, position) => {
      const passed = this.filter(batch, pair, position, unrelated && unrelated[position] === 1);
      if (passed) kept.push(passed);
      if (!pair.equivalent || !settings.tags) return;
      stats.equivalents++;
      // A reviewer wrote it, so it needs no checks. It is known as its pair's too, and is held out with it.
      const equivalent = this.filter(batch, { ...pair, texts: pair.equivalent, checked: true }, position);
      if (equivalent)
        kept.push({ ...equivalent, id: equivalent.id && equivalentId(equivalent.id), flags: FLAGS.equivalent });
    });
    const distinct = kept.filter(({ keys }) => this.seen.add(this.pairKey(keys)));
    stats.countBatch(batch, distinct);
    return kept;
  }

  private filter(batch: Batch, pair: TextPair, position: number, isUnrelated?: boolean): KeptPair | undefined {
    const { stats, settings } = this;
    if (pair.kind === 'lyric' && !settings.songs) return void stats.songs++;

    const normal = settings.normalise ? this.normalise(batch, pair) : pair.texts;
    const texts = this.applyRules(batch, pair, normal);
    if (!texts) return undefined;
    const isRewritten = texts !== normal;
    const keys = keysOf(texts);
    // Normalising would hide some of what the checks look for.
    const [checked, known] = isRewritten ? [texts, undefined] : [pair.texts, isUnrelated];
    if (!pair.checked && !this.passes(batch, pair, checked, keys, known)) return undefined;

    const uncorrected = uncorrectedForms(batch, pair);
    const hasForms = isRewritten || pair.parts || uncorrected.length;
    const forms = hasForms ? [...(isRewritten ? [normal] : []), ...(pair.parts ?? []), ...uncorrected] : undefined;
    const details = settings.documents ? detailsOf(batch, pair, position) : undefined;
    const length = Math.min(lengthOf(texts[0]), lengthOf(texts[1]));
    const mayBeDrawn = (pair.checked || !settings.checkedOnly) && length >= settings.minLength;
    const flags =
      (mayBeDrawn ? FLAGS.mayBeDrawn : 0) |
      (uncorrected.length ? FLAGS.corrected : 0) |
      (length >= TELLING_LENGTH ? FLAGS.long : 0);
    const [id, bookmark] = batch.episode ? [pairIdOf(batch.episode, indexesOf(pair)), bookmarkOf(batch, pair)] : [];
    return { texts, keys, row: pair.row, flags, extras: (forms ?? details) && { forms, details }, id, bookmark };
  }

  private normalise(batch: Batch, pair: TextPair): Pair<string> {
    const [a, b] = textsWithoutWraps(batch, pair);
    const texts = [this.normalisers[0](a), this.normalisers[1](b)] as const;
    if (texts[0] !== pair.texts[0] || texts[1] !== pair.texts[1]) this.stats.normalised++;
    return texts;
  }

  private applyRules(batch: Batch, { row, rows }: TextPair, texts: Pair<string>): Pair<string> | undefined {
    for (let rule = 0; rule < this.rules.length; rule++) {
      const after = this.rules[rule](texts);
      if (after !== texts) this.stats.countRule(rule, batch, { row, rows, texts }, after);
      if (!after) return undefined;
      texts = after;
    }
    return texts;
  }

  /** `isUnrelated` is what the model of meaning says of the texts, if that is known already. */
  private passes(
    batch: Batch,
    { row, rows }: TextPair,
    texts: Pair<string>,
    keys: Pair<number>,
    isUnrelated?: boolean,
  ): boolean {
    let passes = true;
    for (const { name, flags, removes } of this.checks) {
      // This check takes most of a build's time, and a copy of a pair that passed it means the same.
      if (name === 'meaning' && removes && this.seen.has(this.pairKey(keys))) continue;
      if (!flags(texts, keys, isUnrelated)) continue;
      this.stats.countFlag(name, batch, { row, rows, texts }, passes && removes);
      if (removes) passes = false;
    }
    return passes;
  }
}
