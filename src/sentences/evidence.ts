// Whether a sentence goes on from one row to another. scripts/train/joints.ts fits the weights of the evidence.
import { languageOf } from '../languages';
import { isClosed } from '../languages/line-end';
import { SIDES } from '../model/pair';
import { logPause, LONGEST_PAUSE, OVERLAP, pauseBetween, type Line, type Lines } from './lines';
import { punctuationOdds } from './punctuation';
import type { TEMPLATES } from './templates';
import weights from './weights/joints.json' with { type: 'json' };
import { wordingOdds } from './wording';

/** The rows on both sides of a joint, and the ones before and after them. */
export interface Joint {
  readonly earlier?: Lines;
  readonly before: Lines;
  /** Someone else's words between the two. */
  readonly aside?: Lines;
  readonly after: Lines;
  readonly later?: Lines;
  /** The aligner found that content lies across the joint. */
  readonly crosses?: boolean;
}

/** A joint in one language. */
interface Side {
  readonly earlier?: Line;
  readonly before: Line;
  readonly after: Line;
  /** In seconds. Below zero where the lines are shown at once. */
  readonly pause: number;
}

/** The log odds of a usual joint, which stand in for a language that the rows lack. */
const USUAL_WORDING = -2.5;

const CONDITION = /(?:如果|虽然|因为|只要|既然|不管|无论|即使|即便|就算|要是|明明|与其|一旦|若)\S*$/;
const CONSEQUENCE = /^(?:所以|而是|也|都|还有|以及|不如)|^.{0,3}[就才却便]/;
const SAYING = /[言思話聞誓]|約束/;
const QUOTATIVE = /(?:って|と)$/;
const QUOTES_BACK = /^[…\s]*(?:と[ 、]|とか|という[^かわこ]|など|だと|って[言いこ思]|なんて(?!いうか))/;
/** A phrase that belongs before the verb, and is said after a sentence that was complete without it. */
const AFTERTHOUGHT = /(?:って|[をにへがは]|[^こ]と|[をがにと][なねさ]|なら|ても|まで|として|なくて|しか|ために?)$/;
/** The log odds of the wording below which a Japanese line is a complete sentence. */
const COMPLETE = -1.5;
const OPENING_QUOTE = /^[「“]/;
/** Captions put thoughts in brackets, and no stop before the closing one. */
const CLOSING_BRACKET = /[》⦆＞〉)）](?:\{[^}]*\}|\s)*$/;

const wording = (language: keyof typeof TEMPLATES, side?: Omit<Side, 'pause'>): number =>
  side
    ? wordingOdds(language, {
        earlier: side.earlier?.letters ?? '',
        before: side.before.letters,
        after: side.after.letters,
      })
    : USUAL_WORDING;

const isClosedLine = ({ end }: Line): boolean => !!end && isClosed(end) && !end.trailsOff;

const lacksStop = ({ punctuates, end, lastCue }: Line): boolean =>
  punctuates && !end && !CLOSING_BRACKET.test(lastCue.raw?.slice(-40) ?? '');

/** A pause of more seconds is long, however long those around it are. */
const LONG_PAUSE = 2;

function logPauseBetween(upper?: Lines, lower?: Lines): number {
  const pauses = SIDES.flatMap((side) =>
    upper?.[side] && lower?.[side] ? pauseBetween(upper[side], lower[side]) : [],
  );
  return logPause(pauses.length ? Math.max(...pauses) : undefined);
}

function sidesOf({ earlier, before, aside, after }: Joint): Side[] {
  const sides: Side[] = [];
  for (const side of SIDES) {
    const [upper, between, lower] = [before[side], aside?.[side], after[side]];
    if (!upper || !lower) continue;
    const pause = between
      ? Math.max(pauseBetween(upper, between), pauseBetween(between, lower), 0)
      : pauseBetween(upper, lower);
    // After an aside, captions name the first speaker again.
    sides.push({
      earlier: earlier?.[side],
      before: upper,
      after: between ? { ...lower, newSpeaker: false } : lower,
      pause,
    });
  }
  return sides;
}

export type JointEvidence = Record<keyof typeof weights, number>;

export function evidenceOf(joint: Joint, sides = sidesOf(joint)): JointEvidence {
  const zh = sides.find(({ before }) => before.language === 'zh');
  const ja = sides.find(({ before }) => before.language === 'ja');
  const pause = Math.max(sides[0].pause, sides[sides.length - 1].pause);
  const japanese = wording('ja', ja);
  const closed = sides.filter(({ before }) => isClosedLine(before)).length;
  const beside = logPauseBetween(joint.earlier, joint.before) + logPauseBetween(joint.after, joint.later);
  const some = (test: (side: Side) => unknown): number => Number(sides.some(test));
  return {
    bias: 1,
    japanese,
    chinese: wording('zh', zh),
    logPause: logPause(pause),
    // A speaker pauses less inside a sentence than around it.
    pausesBeside: pause > LONG_PAUSE ? Math.min(beside, 2 * logPause(LONG_PAUSE)) : beside,
    otherVoice: Number(pause < -OVERLAP || !sides[0].before.lastCue.top !== !sides[0].after.firstCue.top),
    newSpeaker: some(({ after }) => after.newSpeaker),
    arrow: some(({ before }) => before.arrow),
    closed,
    // Where a mark closes the line, its wording says less.
    closedJapanese: closed * japanese,
    trailsOff: Number(ja?.before.end?.trailsOff ?? 0),
    comma: some(({ before }) => before.end && /[、，,]$/.test(before.text)),
    lacksStop: some(({ before }) => lacksStop(before)),
    connectives: zh ? Number(CONDITION.test(zh.before.text.slice(-30))) + Number(CONSEQUENCE.test(zh.after.text)) : 0,
    quotation: Number(
      (!!zh && OPENING_QUOTE.test(zh.after.text) && !OPENING_QUOTE.test(zh.before.text)) ||
        (!!ja &&
          (QUOTES_BACK.test(ja.after.text) || (QUOTATIVE.test(ja.after.letters) && SAYING.test(ja.before.letters)))),
    ),
    afterthought: Number(!!ja && japanese < COMPLETE && AFTERTHOUGHT.test(ja.after.letters.slice(-3))),
    // An inverted sentence reads as one when its lines change places.
    inverted: wording('ja', ja && { before: ja.after, after: ja.before }),
    crosses: Number(joint.crosses ?? false),
  };
}

const NAMES = Object.keys(weights) as (keyof JointEvidence)[];

/** The log odds that the sentence goes on. */
export function jointOdds(joint: Joint): number {
  const sides = sidesOf(joint);
  if (sides.every(({ pause }) => Math.abs(pause) > LONGEST_PAUSE)) return -Infinity;
  if (sides.some(({ before }) => before.punctuates && languageOf(before.language).spaced))
    return sides.reduce((sum, { before, after }) => sum + punctuationOdds(before, after), 0);
  // Cues are cut on both sides only at a change of speaker or the end of a sentence.
  if (sides.length === 2 && sides.every(({ before, after }) => before.lastCue === after.firstCue)) return -Infinity;
  const evidence = evidenceOf(joint, sides);
  return NAMES.reduce((sum, name) => sum + weights[name] * evidence[name], 0);
}
