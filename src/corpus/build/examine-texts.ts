// The costly part of the first pass, as a task for a thread: normalise, apply the user's rules, check and score.
import type { Learned } from '../../learning';
import type { Pair } from '../../model/pair';
import { loadScoring, scorePairs, type Context } from '../../score';
import { splitSides } from '../ahead';
import { faultFinder } from '../checks';
import { keysOf, lengthOf } from '../keys';
import { PERFECT } from '../scores';
import { CHECKS, type Settings } from '../settings';
import { withoutLoneCries } from '../text/cries';
import { normaliserFor } from '../text/normalise';
import { compileRule } from '../text/rules';
import { FLAGS, setScore, type Columns } from './columns';

export const RULE_EXAMPLES = 100;

export interface TextsToExamine extends Pick<Settings, 'normalise' | 'rules' | 'ids'> {
  readonly languages: Pair<string>;
  /** As `joinSides` gives them: as they were read, and, of an episode, with their line wraps closed. */
  readonly sides: Pair<string>;
  readonly unwrapped?: Pair<string>;
  /** With the rows, and the flags that the text has no part in. */
  readonly columns: Columns;
  readonly contexts?: readonly Context[];
}

/** A pair as a rule found it, by its place in the batch, and what the rule made of it. */
export interface Ruling {
  readonly at: number;
  readonly texts: Pair<string>;
  readonly after?: Pair<string>;
}

export interface ExaminedTexts {
  readonly columns: Columns;
  /** The pairs as a build writes them, two lines each. */
  readonly text: string;
  /** Two a pair. */
  readonly lengths: Uint32Array;
  /** A bit for each of `CHECKS` that flags the pair, whether it is on or off. */
  readonly faults: Uint8Array;
  /** What the checks saw of the pairs that they flagged. */
  readonly flagged: ReadonlyMap<number, Pair<string>>;
  /** The pairs that lost a cry or were rewritten by a rule, as they were before. */
  readonly earlier: ReadonlyMap<number, Pair<string>>;
  readonly normalised: number;
  readonly rules: readonly { flagged: number; removed: number; examples: Ruling[] }[];
}

function ruleApplier({ rules, languages }: TextsToExamine) {
  const compiled = rules.map((rule) => compileRule(rule, languages));
  const findings: ExaminedTexts['rules'] = rules.map(() => ({ flagged: 0, removed: 0, examples: [] }));
  function apply(texts: Pair<string>, at: number): Pair<string> | undefined {
    for (let rule = 0; rule < compiled.length; rule++) {
      const after = compiled[rule](texts);
      if (after !== texts && ++findings[rule].flagged <= RULE_EXAMPLES)
        findings[rule].examples.push({ at, texts, after });
      if (!after) return void findings[rule].removed++;
      texts = after;
    }
    return texts;
  }
  return { findings, apply };
}

export const examineTasks = {
  async examineTexts(given: TextsToExamine, known?: Learned): Promise<ExaminedTexts> {
    await loadScoring(given.languages);
    return examineTexts(given, known);
  },
};

function examineTexts(given: TextsToExamine, known?: Learned): ExaminedTexts {
  const { languages, columns, ids } = given;
  const read = splitSides(given.sides);
  const unwrapped = given.unwrapped ? splitSides(given.unwrapped) : read;
  const [normaliseLeft, normaliseRight] = languages.map(normaliserFor);
  // The score has taken the place of the check of meaning.
  const checks = CHECKS.filter((name) => name !== 'meaning' || !ids);
  const [rules, findFaults] = [ruleApplier(given), faultFinder(languages, checks)];
  const [lengths, faults] = [new Uint32Array(2 * read.length), new Uint8Array(read.length)];
  const [flagged, earlier] = [new Map<number, Pair<string>>(), new Map<number, Pair<string>>()];
  const lines: string[] = [];
  let normalised = 0;

  // Normalising would hide some of what the checks and the score look for, but a rule may have mended it.
  const judged = read.map((asRead, at) => {
    const flags = columns.flags[at];
    const isNormalised = given.normalise && !(flags & FLAGS.leftOut);
    const normal = isNormalised
      ? ([normaliseLeft(unwrapped[at][0]), normaliseRight(unwrapped[at][1])] as const)
      : asRead;
    if (normal[0] !== asRead[0] || normal[1] !== asRead[1]) normalised++;
    // The manifest of an earlier version, which has no ids, is built as it was.
    const trimmed = isNormalised && ids && flags & FLAGS.rawSpeech ? withoutLoneCries(normal, languages) : normal;
    const ruled = flags & FLAGS.leftOut ? trimmed : rules.apply(trimmed, at);
    const texts = ruled ?? trimmed;
    const toJudge = texts === trimmed ? asRead : texts;
    const keys = keysOf(texts);
    for (let side = 0; side < 2; side++) {
      lines.push(texts[side]);
      lengths[2 * at + side] = lengthOf(texts[side]);
      columns.keys[2 * at + side] = keys[side];
    }
    if (texts !== normal) earlier.set(at, normal);
    if (!ruled) columns.flags[at] |= FLAGS.droppedByRule;
    else if (!(flags & (FLAGS.leftOut | FLAGS.checked))) faults[at] = findFaults(toJudge, keys);
    if (faults[at]) flagged.set(at, toJudge);
    return toJudge;
  });

  const scores = ids ? scorePairs(languages, judged, given.contexts, known) : [];
  for (let at = 0; at < read.length; at++)
    setScore(columns, at, ids && !(columns.flags[at] & FLAGS.equivalent) ? scores[at] : PERFECT);
  return { columns, text: lines.join('\n'), lengths, faults, flagged, earlier, normalised, rules: rules.findings };
}
