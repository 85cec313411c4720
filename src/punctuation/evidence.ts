// What speaks for each sign at a gap: its own words and pause, the rest of its side, and the other side.
import { sigmoid } from '../base/network';
import { clamp } from '../base/statistics';
import { hashFeatures, type Template } from '../sentences/templates';
import { wordingOdds } from '../sentences/wording';
import { endsSentence, isLatinAt, type Clause } from './clauses';
import { lettersBetween, type Seam } from './seams';
import { contextAt, oddsOf, type Wording, type WordingName } from './wording';

export type Punctuated = 'zh' | 'ja';

/** A clause, with what its own language says of the gap after it. The first four numbers are log odds. */
export interface Gap {
  readonly clause: Clause;
  readonly asks: number;
  readonly ends: number;
  readonly pauses: number;
  readonly goesOn: number;
  readonly asksChance: number;
  readonly endsChance: number;
  /** The share of the side's letters that come before it. */
  readonly place: number;
  readonly isByLatin: boolean;
  readonly seam?: Seam;
}

/** The log odds that a source's own mark stands for. */
const SURE = 6;

/** In a language with no model, only the marks say anything. */
export function readGaps(
  wording: Wording,
  language: Punctuated | undefined,
  text: string,
  clauses: readonly Clause[],
  seams?: readonly Seam[],
): Gap[] {
  const length = clauses.reduce((sum, { letters }) => sum + letters.length, 0) || 1;
  let read = 0;
  return clauses.map((clause, at) => {
    const { given } = clause;
    const context = contextAt(clauses, at);
    const isInner = at < clauses.length - 1;
    const say = (name: WordingName): number => oddsOf(wording[name], name, context);
    const isOpen = language && isInner && !given;
    const isRead = language && given !== 'question';
    const asks = isRead ? say(language === 'zh' ? 'zhAsks' : 'jaAsks') : given === 'question' ? SURE : -SURE;
    const ends = isOpen ? say(language === 'zh' ? 'zhEnds' : 'jaEnds') : !isInner || endsSentence(given) ? SURE : -SURE;
    return {
      clause,
      asks,
      ends,
      pauses: isOpen && language === 'ja' ? say('jaPauses') : 0,
      goesOn: isOpen ? wordingOdds(language, context) : 0,
      asksChance: sigmoid(asks),
      endsChance: sigmoid(ends),
      place: (read += clause.letters.length) / length,
      isByLatin: isInner && (isLatinAt(text, clause.at - 1) || isLatinAt(text, clause.at + clause.gap.length)),
      seam: seams?.find(({ between }) => between === lettersBetween(context.before, context.after)),
    };
  });
}

/** A gap among its neighbours. */
interface Scene {
  readonly gap: Gap;
  readonly previous?: Gap;
  readonly next?: Gap;
  readonly own: readonly Gap[];
  readonly other: readonly Gap[];
  /** The other side's gap that is nearest in place. An end faces an end, and an inner gap an inner one. */
  readonly facing?: Gap;
  /** From 0 to 1: how likely the two are to be the same gap. */
  readonly nearness: number;
}

function sceneAt(own: readonly Gap[], other: readonly Gap[], at: number): Scene {
  const gap = own[at];
  const distance = (from: Gap): number => Math.abs(from.place - gap.place) - (from.seam && gap.seam ? 0.2 : 0);
  let facing = at === own.length - 1 ? other.at(-1) : undefined;
  if (at < own.length - 1)
    for (let index = 0; index < other.length - 1; index++)
      if (!facing || distance(other[index]) < distance(facing)) facing = other[index];
  const nearness = facing ? clamp(1 - distance(facing) * 3.5, 0, 1) : 0;
  return { gap, previous: at ? own[at - 1] : undefined, next: own[at + 1], own, other, facing, nearness };
}

const scaled = (odds: number): number => clamp(odds, -SURE, SURE) / 3;
const size = (gap?: Gap): number => (gap ? Math.log(gap.clause.letters.length + 1) / 2 : 0);
const flag = (test: unknown): number => (test ? 1 : 0);

/** How likely some sentence of a side is to be a question, leaving out that of one gap. */
function asking(gaps: readonly Gap[], except?: Gap): number {
  let most = 0;
  for (const gap of gaps) if (gap !== except) most = Math.max(most, gap.asksChance * Math.sqrt(gap.endsChance));
  return most;
}

function sentencesWithin(gaps: readonly Gap[], except?: Gap): number {
  let count = 0;
  for (let at = 0; at < gaps.length - 1; at++) if (gaps[at] !== except) count += gaps[at].endsChance;
  return Math.min(count, 2);
}

function levelsOf({ gap, previous, next, own, other, facing, nearness }: Scene): number[] {
  const { seam } = gap;
  const faced = facing?.clause.given;
  return [
    1,
    scaled(gap.asks),
    gap.asksChance,
    next ? scaled(gap.ends) : 0,
    scaled(gap.pauses),
    scaled(gap.goesOn),
    size(gap),
    size(next),
    flag(gap.isByLatin),
    flag(seam && seam.pause >= 0),
    flag(seam && seam.pause < 0),
    seam ? Math.log(clamp(seam.pause, 0, 5) + 1) : 0,
    flag(previous),
    previous ? previous.endsChance : 0,
    previous ? previous.asksChance * (1 - previous.endsChance) : 0,
    flag(previous?.clause.given === 'question'),
    next ? next.asksChance : 0,
    next ? next.endsChance : 0,
    flag(next?.clause.given === 'question'),
    flag(next?.clause.given === 'exclamation'),
    asking(own, gap),
    sentencesWithin(own, gap),
    flag(other.length),
    asking(other),
    asking(other, facing),
    sentencesWithin(other),
    other.length ? Math.log(own.length / other.length) : 0,
    nearness,
    facing ? nearness * scaled(facing.asks) : 0,
    facing && next ? nearness * scaled(facing.ends) : 0,
    facing ? nearness * scaled(facing.goesOn) : 0,
    nearness * flag(faced === 'question'),
    nearness * flag(faced === 'stop'),
    nearness * flag(faced === 'exclamation'),
    nearness * flag(faced === 'ellipsis'),
    nearness * flag(faced === 'comma'),
    flag(other.some(({ clause }) => clause.given === 'question')),
    size(previous),
    facing && next ? nearness * facing.asksChance * facing.endsChance : 0,
    facing && next ? nearness * facing.endsChance : 0,
    next ? gap.asksChance * gap.endsChance : 0,
    next ? gap.asksChance * flag(next.clause.letters.length < 5) : 0,
    previous ? previous.asksChance * flag(gap.clause.letters.length < 5) : 0,
    next ? flag(other.length === 1) : 0,
    next ? scaled(next.pauses) : 0,
    previous ? scaled(previous.pauses) : 0,
  ];
}

export const LEVELS = 46;

/** Here the `earlier` line is the clause that faces the gap. */
const WORDS: readonly Template[] = [
  { line: 'earlier', from: 'end', take: 'affixes', size: 3 },
  { line: 'before', from: 'start', take: 'affixes', size: 2 },
  { line: 'before', from: 'end', take: 'affixes', size: 4 },
  { line: 'before', from: 'end', take: 'affixes', size: 3, shaped: true },
  { line: 'after', from: 'start', take: 'affixes', size: 2 },
  { line: 'after', from: 'end', take: 'affixes', size: 2 },
];

export interface GapEvidence {
  readonly levels: readonly number[];
  readonly hashes: Uint16Array;
  readonly count: number;
}

const hashes = new Uint16Array(32);

/** The hashes are good until the next call. */
export function evidenceAt(own: readonly Gap[], other: readonly Gap[], at: number): GapEvidence {
  const scene = sceneAt(own, other, at);
  const context = {
    earlier: scene.nearness > 0.5 ? scene.facing!.clause.letters : '',
    before: scene.gap.clause.letters,
    after: scene.next?.clause.letters ?? '',
  };
  return { levels: levelsOf(scene), hashes, count: hashFeatures(context, WORDS, hashes) };
}
