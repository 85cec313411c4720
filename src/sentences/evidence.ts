// Whether a sentence goes on from one row to another. scripts/train/joints.ts fits the weights of the evidence.
import { languageOf } from '../languages';
import { isClosed } from '../languages/line-end';
import { SIDES } from '../model/pair';
import * as words from './connectives';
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
interface Side extends words.Meeting {
  readonly earlier?: Line;
  /** In seconds. Below zero where the lines are shown at once. */
  readonly pause: number;
}

/** The log odds of a usual joint, which stand in for a language that the rows lack. */
const USUAL_WORDING = -2.5;
const USUAL_LENGTH = 10;

/** The log odds of the wording below which a Japanese line is a complete sentence. */
const COMPLETE = -1.5;
/** A Japanese line of so many letters at most is often an adverb or a topic. */
const SHORT = 6;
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

/** Lines that were swapped are as far apart as they were before. */
const gapOf = ({ before, after, pause }: Side): number => (pause < 0 ? pauseBetween(after, before) : pause);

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
  const trailsOff = some(({ before }) => before.end?.trailsOff);
  return {
    bias: 1,
    japanese,
    chinese: wording('zh', zh),
    logPause: logPause(pause),
    shorterPause: logPause(Math.min(gapOf(sides[0]), gapOf(sides[sides.length - 1]))),
    // A speaker pauses less inside a sentence than around it.
    pausesBeside: pause > LONG_PAUSE ? Math.min(beside, 2 * logPause(LONG_PAUSE)) : beside,
    otherVoice: Number(pause < -OVERLAP || !sides[0].before.lastCue.top !== !sides[0].after.firstCue.top),
    newSpeaker: some(({ after }) => after.newSpeaker),
    arrow: some(({ before }) => before.arrow),
    closed,
    // Where a mark closes the line, its wording says less.
    closedJapanese: closed * japanese,
    trailsOff,
    // A line that breaks off is open by its wording, but someone else has often cut in.
    brokenJapanese: trailsOff * Math.max(0, japanese - USUAL_WORDING),
    comma: some(({ before }) => before.end && /[、，,]$/.test(before.text)),
    lacksStop: some(({ before }) => lacksStop(before)),
    connectives: words.connectives(zh),
    contrast: Number(words.contrasts(zh, ja)),
    quotation: Number(words.quotes(zh, ja)),
    afterthought: Number(japanese < COMPLETE && words.isAfterthought(ja?.after)),
    reply: Number(words.isReply(ja?.after)),
    reason: Number(words.givesReason(ja?.before)),
    finalParticle: Number(words.hasFinalParticle(zh?.before)),
    ownSubject: Number(words.hasOwnSubject(zh?.after)),
    short: Number(!!ja && ja.before.letters.length <= SHORT),
    // What completes a sentence is one clause. A new turn often starts with a call or a cry.
    phrases: Number(!!zh && /\s/.test(zh.after.text)),
    length: zh ? Math.log((zh.after.letters.length + 1) / USUAL_LENGTH) : 0,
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
