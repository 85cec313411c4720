// The first pass: leave out songs, normalise, apply the user's rules, run the checks and remove what scores low.
import type { GivenScores } from '../../formats/scores';
import type { TextPair } from '../../formats/training/lines';
import type { Pair } from '../../model/pair';
import { equivalentId } from '../../model/pair-id';
import { MIN_SCORE, scorePairs, type Score } from '../../score';
import { bookmarkOf, isTable, type Batch } from '../batch';
import { checksFor } from '../checks';
import { KeySet, keysOf, lengthOf, pairKeyFor, TELLING_LENGTH } from '../keys';
import { PERFECT, withGiven, type PairScore, type ScoredBatch } from '../scores';
import type { SetMembers } from '../sets/members';
import { CHECKS, thresholdOf, type Settings } from '../settings';
import { withoutLoneCries } from '../text/cries';
import { normaliserFor } from '../text/normalise';
import { seamsOfPair } from '../text/punctuate';
import { compileRule } from '../text/rules';
import { detailsOf, idOf, isRawSpeech, textsWithoutWraps, uncorrectedForms } from '../trace';
import { ScoreMatcher } from './scoring';
import { FLAGS, type KeptPair, type RemovedPair } from './spill';
import { CorpusStats } from './stats';
import type { FilterName } from './steps';

type Passed = KeptPair & PairScore;

export class PairFilter {
  readonly stats: CorpusStats;
  readonly matcher?: ScoreMatcher;
  private readonly threshold: number;
  private readonly seen = new KeySet();
  private readonly checks;
  private readonly rules;
  private readonly normalisers;
  private readonly pairKey;

  constructor(
    languages: Pair<string>,
    private readonly settings: Settings,
    given?: GivenScores,
    /** Their pairs are written whatever they score. */
    private readonly frozen?: SetMembers,
  ) {
    const checks = checksFor(languages);
    // The score has taken the place of the check of meaning.
    const names = CHECKS.filter((name) => name !== 'meaning' || !settings.ids);
    this.checks = names.map((name) => ({ name, flags: checks[name], removes: settings.checks.includes(name) }));
    this.rules = settings.rules.map((rule) => compileRule(rule, languages));
    this.normalisers = languages.map(normaliserFor);
    this.pairKey = pairKeyFor(languages);
    this.threshold = thresholdOf(settings);
    this.matcher = given && new ScoreMatcher(given);
    this.stats = new CorpusStats(this.rules.length);
  }

  /** `kept` has duplicates too: which copy to keep is known only once the sets are. */
  run(scored: ScoredBatch): { kept: Passed[]; removed: RemovedPair[] } {
    const { stats, settings } = this;
    const { batch } = scored;
    const kept: Passed[] = [];
    const removed: RemovedPair[] = [];
    const sort = (pair: Passed | RemovedPair): number => ('step' in pair ? removed.push(pair) : kept.push(pair));
    batch.pairs.forEach((pair, position) => {
      sort(this.filter(scored, pair, position));
      if (!pair.equivalent || !settings.tags) return;
      stats.equivalents++;
      // A reviewer wrote it, so it needs no checks. It is known as its pair's too, and is held out with it.
      const rewritten = { ...pair, texts: pair.equivalent, checked: true, isEquivalent: true };
      const equivalent = this.filter(scored, rewritten, position);
      sort({ ...equivalent, id: equivalent.id && equivalentId(equivalent.id), flags: FLAGS.equivalent });
    });
    const distinct = kept.filter(({ keys }) => this.seen.add(this.pairKey(keys)));
    stats.countBatch(batch, distinct);
    return { kept, removed };
  }

  private filter(scored: ScoredBatch, pair: TextPair, position: number): Passed | RemovedPair {
    const { stats, settings } = this;
    const { batch } = scored;
    const isLeftOut = pair.kind === 'lyric' && !settings.songs;
    const normal = settings.normalise && !isLeftOut ? this.normalise(batch, pair) : pair.texts;
    // The manifest of an earlier version, which has no ids, is built as it was.
    const mayTrim = settings.normalise && settings.ids && !pair.kind && isRawSpeech(batch, pair);
    const trimmed = mayTrim ? withoutLoneCries(normal, batch.languages) : normal;
    const ruled = isLeftOut ? undefined : this.applyRules(batch, pair, trimmed);
    const texts = ruled ?? trimmed;
    const isRewritten = texts !== trimmed;
    const keys = keysOf(texts);
    const { score, reason, own } = this.score(scored, pair, position, keys, isRewritten ? texts : undefined);

    let step: RemovedPair['step'] | undefined;
    if (!ruled) step = isLeftOut ? 'songs' : 'rules';
    // Normalising would hide some of what the checks look for.
    else if (!pair.checked) step = this.judge(batch, pair, isRewritten ? texts : pair.texts, keys, { score, reason });
    if (isLeftOut) stats.songs++;
    if (step) return { id: idOf(batch, pair), step, score, reason, row: pair.row, texts };

    const uncorrected = uncorrectedForms(batch, pair);
    const hasForms = texts !== normal || pair.parts || uncorrected.length;
    const forms = hasForms ? [...(texts !== normal ? [normal] : []), ...(pair.parts ?? []), ...uncorrected] : undefined;
    const details = settings.documents ? detailsOf(batch, pair, position) : undefined;
    const length = Math.min(lengthOf(texts[0]), lengthOf(texts[1]));
    const mayBeDrawn = (pair.checked || !settings.checkedOnly) && length >= settings.minLength;
    const flags =
      (mayBeDrawn ? FLAGS.mayBeDrawn : 0) |
      (uncorrected.length ? FLAGS.corrected : 0) |
      (length >= TELLING_LENGTH ? FLAGS.long : 0);
    const [id, bookmark] = batch.episode ? [idOf(batch, pair), bookmarkOf(batch, pair)] : [];
    const seams = settings.punctuate ? seamsOfPair(batch, pair) : undefined;
    const extras = (forms ?? details ?? seams) && { forms, details, seams };
    return { texts, keys, row: pair.row, flags, extras, id, bookmark, score, reason, own };
  }

  /** What a rule has `rewritten` is scored again, since the rule may have mended it. */
  private score(
    { batch, scores, contexts }: ScoredBatch,
    pair: TextPair,
    position: number,
    keys: Pair<number>,
    rewritten?: Pair<string>,
  ): PairScore {
    if (pair.isEquivalent || !this.settings.ids) return withGiven(PERFECT);
    const own = rewritten
      ? scorePairs(batch.languages, [rewritten], contexts?.slice(position, position + 1))[0]
      : scores[position];
    return withGiven(own, this.matcher?.scoreOf(idOf(batch, pair), this.pairKey(keys)));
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

  /** The first step that removes the pair. */
  private judge(
    batch: Batch,
    { row, rows, equivalent }: TextPair,
    texts: Pair<string>,
    keys: Pair<number>,
    { score, reason }: Score,
  ): FilterName | undefined {
    let step: FilterName | undefined;
    // Tags are there to set a free translation beside its equivalent.
    let isSpared = Boolean(equivalent && this.settings.tags);
    for (const { name, flags, removes } of this.checks) {
      // This check is slow, and a copy of a pair that passed it means the same.
      if (name === 'meaning' && removes && this.seen.has(this.pairKey(keys))) continue;
      if (!flags(texts, keys)) continue;
      this.stats.countFlag(name, batch, { row, rows, texts }, removes && !step);
      if (removes) step ??= name;
      else isSpared = true;
    }
    // What a check flags would score low for the same fault, and turning the check off is meant to keep it.
    const isLow =
      score < this.threshold && !(isSpared && this.settings.minScore === undefined) && !this.frozen?.withForm(keys);
    // A table's wrong pairs are slipped rows, which people look for apart from the rest.
    const isSlipped = reason === 'unrelated' && score < (this.threshold || MIN_SCORE) && isTable(batch);
    if (!isLow && !isSlipped) return step;
    const name = isSlipped ? 'meaning' : 'score';
    this.stats.countFlag(name, batch, { row, rows, texts }, isLow && !step);
    return step ?? (isLow ? name : undefined);
  }
}
