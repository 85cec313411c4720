// The end of the first pass: from what examining has found, remove what a check flags and what scores low.
import type { GivenScores } from '../../formats/scores';
import type { Pair } from '../../model/pair';
import { MIN_SCORE, REASONS } from '../../score';
import { KeySet, pairKeyFor, TELLING_LENGTH } from '../keys';
import type { SetMembers } from '../sets/members';
import { CHECKS, thresholdOf, type Settings } from '../settings';
import { FLAGS, keysIn, selectFrom, setScore, type Columns } from './columns';
import type { Examined } from './examine';
import { ScoreMatcher } from './scoring';
import { textsIn, type BatchTexts, type Filtered } from './spill';
import { CorpusStats, type Example } from './stats';
import type { BuildStep, FilterName } from './steps';

const UNRELATED = REASONS.indexOf('unrelated');

/** A batch on its way through the filter. */
interface Work {
  readonly batch: Examined;
  /** A copy of the batch's, with this build's scores and flags. */
  readonly columns: Columns;
  readonly texts: BatchTexts;
}

/** Copied, since a slice of a text keeps the whole text in memory. */
const exampleOf = ({ batch, columns, texts }: Work, at: number, shown?: Partial<Example>): Example =>
  structuredClone({
    bookmark: batch.head.part ? undefined : texts.bookmarkAt(at),
    episode: batch.head.episode,
    row: columns.rows[at],
    texts: batch.flagged.get(at) ?? texts.textsAt(at),
    ...shown,
  });

export class PairFilter {
  readonly stats: CorpusStats;
  readonly matcher?: ScoreMatcher;
  private readonly threshold: number;
  private readonly seen = new KeySet();
  private readonly pairKey;

  constructor(
    languages: Pair<string>,
    private readonly settings: Settings,
    given?: GivenScores,
    /** Their pairs are written whatever they score. */
    private readonly frozen?: SetMembers,
  ) {
    this.pairKey = pairKeyFor(languages);
    this.threshold = thresholdOf(settings);
    this.matcher = given && settings.ids ? new ScoreMatcher(given) : undefined;
    this.stats = new CorpusStats(settings.rules.length);
  }

  /** Duplicates are kept too: which copy to keep is known only once the sets are. */
  run(batch: Examined): Filtered {
    const { stats } = this;
    const { flags, scores, reasons } = batch.columns;
    const columns = { ...batch.columns, flags: flags.slice(), scores: scores.slice(), reasons: reasons.slice() };
    const work = { batch, columns, texts: textsIn(batch, columns.rows) };
    const [kept, removed, steps] = [[] as number[], [] as number[], [] as BuildStep[]];
    for (let at = 0; at < flags.length; at++) {
      const step = this.filter(work, at);
      (step ? removed : kept).push(at);
      if (step) steps.push(step);
    }
    stats.countBatch(
      batch,
      kept.filter((at) => this.seen.add(this.pairKey(keysIn(columns, at)))),
    );
    stats.countRules(batch, ({ at, texts, after }) => exampleOf(work, at, { texts, ...(after && { after }) }));
    const places = new Uint32Array(kept.concat(removed));
    return { columns: selectFrom(columns, places), places, steps };
  }

  /** The first step that removes the pair. */
  private filter(work: Work, at: number): BuildStep | undefined {
    const { settings, matcher } = this;
    const { batch, columns, texts } = work;
    const flags = columns.flags[at];
    if (!(flags & FLAGS.equivalent)) {
      const score = matcher?.scoreOf(texts.idAt(at) ?? '', this.pairKey(keysIn(columns, at)));
      // Someone else's score comes with no reason.
      if (score !== undefined) setScore(columns, at, { score });
      const length = Math.min(batch.lengths[2 * at], batch.lengths[2 * at + 1]);
      if (length >= TELLING_LENGTH) columns.flags[at] |= FLAGS.long;
      if (length >= settings.minLength && (flags & FLAGS.checked || !settings.checkedOnly))
        columns.flags[at] |= FLAGS.mayBeDrawn;
    }
    if (flags & FLAGS.leftOut) return 'songs';
    if (flags & FLAGS.droppedByRule) return 'rules';
    const isSuspect = batch.faults[at] || columns.scores[at] < (this.threshold || MIN_SCORE);
    return isSuspect && !(flags & FLAGS.checked) ? this.judge(work, at) : undefined;
  }

  private judge(work: Work, at: number): FilterName | undefined {
    const { settings, stats } = this;
    const { batch, columns } = work;
    const [keys, score] = [keysIn(columns, at), columns.scores[at]];
    let step: FilterName | undefined;
    // Tags are there to set a free translation beside its equivalent.
    let isSpared = Boolean(columns.flags[at] & FLAGS.hasEquivalent && settings.tags);
    for (const name of CHECKS.filter((_, bit) => batch.faults[at] & (1 << bit))) {
      const removes = settings.checks.includes(name);
      // Earlier versions let the copy of a pair that had passed this check pass too.
      if (name === 'meaning' && removes && this.seen.has(this.pairKey(keys))) continue;
      stats.countFlag(name, removes && !step, () => exampleOf(work, at));
      if (removes) step ??= name;
      else isSpared = true;
    }
    // What a check flags would score low for the same fault, and turning the check off is meant to keep it.
    const isLow =
      score < this.threshold && !(isSpared && settings.minScore === undefined) && !this.frozen?.withForm(keys);
    // A table's wrong pairs are slipped rows, which people look for apart from the rest.
    const isSlipped = columns.reasons[at] === UNRELATED && score < (this.threshold || MIN_SCORE) && batch.isTable;
    if (!isLow && !isSlipped) return step;
    const name = isSlipped ? 'meaning' : 'score';
    stats.countFlag(name, isLow && !step, () => exampleOf(work, at));
    return step ?? (isLow ? name : undefined);
  }
}
