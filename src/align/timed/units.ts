// From cues to units: onto one clock, linked to their neighbours, with songs and interjections told apart.
import { sum } from '../../base/collections';
import { clockOf, onSharedClock, type ClockMap } from '../../model/clock';
import type { Cue, Span } from '../../model/cue';
import { bySide, otherSide, SIDES, type Pair, type Side } from '../../model/pair';
import type { CuePiece } from '../../model/row';
import type { Texts } from '../aligner';
import type { Tokens } from '../tokens';
import type { Embedder } from './embeddings';
import { interjectionFinder } from './interjections';
import type { SentenceCue } from './sentences';
import { unmarkedLyrics } from './songs';
import { readSpeech } from './speech';
import type { Utterance } from './unit';

type Draft = { -readonly [Field in keyof Utterance]: Utterance[Field] };

const SHORTEST = 200;
/** A short row takes longer to say than its letters suggest. */
const BREATH = 2;
const OVERLAP = 250;

/** Whether a jump back in the clock lays this time of side 1 over a later segment. */
function isCut(clock: ClockMap, time: Span, lastEnd: number): boolean {
  const { start } = onSharedClock(clock, time);
  return clock.some(({ from, rate, shift }, index) => {
    const until = clock[index + 1]?.from ?? lastEnd;
    return index > 0 && from > time.start && start > from * rate + shift && start < until * rate + shift;
  });
}

/** Gives units that are shown together one `shown`, and each its share of that time. */
function apportion(rows: readonly Draft[]): void {
  const { shown } = rows[0];
  const pace = (shown.end - shown.start) / sum(rows.map(({ speech }) => speech.length + BREATH));
  let { start } = shown;
  for (const row of rows) {
    row.shown = shown;
    row.start = start;
    row.end = start += pace * (row.speech.length + BREATH);
  }
}

function link(lane: readonly Draft[]): void {
  const together = (a: Utterance, b: Utterance) =>
    a.start === b.start && a.end === b.end && a.marks.top === b.marks.top;
  for (let first = 0, end = 1; first < lane.length; first = end++) {
    while (end < lane.length && together(lane[first], lane[end])) end++;
    if (end - first > 1) apportion(lane.slice(first, end));
  }
  let longest: Draft | undefined;
  for (const [rank, unit] of lane.entries()) {
    unit.rank = rank;
    unit.previous = lane[rank - 1];
    unit.next = lane[rank + 1];
    if (unit.cut) continue;
    if (longest && longest.end > unit.start + OVERLAP) longest.simultaneous = unit.simultaneous = true;
    if (!longest || unit.end > longest.end) longest = unit;
  }
}

function draftsOf(
  { tracks, languages }: Texts,
  tokens: Tokens,
  clock: ClockMap,
  side: Side,
  embed?: Embedder,
): Draft[] {
  const lastEnd = tracks[1].at(-1)?.time?.end ?? 0;
  return tracks[side].map((cue: Cue & Partial<SentenceCue>, at): Draft => {
    const time = cue.time ?? { start: 0, end: 0 };
    const ownClock = clockOf(cue, side) === 1 ? clock : [];
    const { start, end } = onSharedClock(ownClock, {
      start: time.start,
      end: Math.max(time.end, time.start + SHORTEST),
    });
    const speech = readSpeech(cue.text, languages[side]);
    return {
      start,
      end,
      cue,
      text: cue.text,
      lyric: cue.kind === 'lyric',
      marks: {
        newSpeaker: !!cue.newSpeaker,
        turn: !!cue.turn,
        continues: !!cue.continues,
        top: !!cue.top,
        insideCue: !!cue.startsInsideCue,
      },
      speech,
      tokens: tokens.ofCue[side][at],
      embeddings: embed?.(cue.text, speech, side),
      shown: cue.shown ? onSharedClock(ownClock, cue.shown) : { start, end },
      cut: cue.isTitle || isCut(ownClock, time, lastEnd),
      rank: 0,
      interjection: undefined,
      previous: undefined,
      next: undefined,
      simultaneous: false,
    };
  });
}

/** Scenes that the other file lacks come last. */
export const byCutThenStart = (a: Utterance, b: Utterance): number => +a.cut - +b.cut || a.start - b.start;

/** One unit for each cue. */
export function buildUnits(texts: Texts, tokens: Tokens, clock: ClockMap, embed?: Embedder): Pair<Utterance[]> {
  const units = bySide((side) => draftsOf(texts, tokens, clock, side, embed));
  const ordered = bySide((side) => units[side].toSorted(byCutThenStart));
  const shared = bySide((side) => ordered[side].filter(({ cut }) => !cut));
  const sung: Pair<Draft[]> = bySide((side) => unmarkedLyrics([shared[side], shared[otherSide(side)]], tokens.rarity));
  for (const unit of sung.flat()) unit.lyric = true;
  for (const side of SIDES) {
    for (const lyric of [false, true]) link(ordered[side].filter((unit) => unit.lyric === lyric));
    const interjectionIn = interjectionFinder(shared[otherSide(side)], tokens, side);
    for (const unit of shared[side]) unit.interjection = interjectionIn(unit);
  }
  return units;
}

/** The unit for part of a cue, which the annotator has split or an interjection parts. */
export function partOf(
  whole: Utterance,
  { side, from, to }: CuePiece,
  { languages }: Texts,
  tokens: Tokens,
  embed?: Embedder,
): Utterance {
  const { text } = whole.cue;
  if (from === 0 && to === text.length) return whole;
  if (from === 0 && to === whole.interjection) return { ...whole, text: text.slice(0, to) };
  if (from === whole.interjection) return { ...whole, cut: true };
  const timeAt = (offset: number) => whole.start + ((whole.end - whole.start) * offset) / text.length;
  const part = text.slice(from, to);
  const span = { start: timeAt(from), end: timeAt(to) };
  const speech = readSpeech(part, languages[side]);
  return {
    ...whole,
    ...span,
    shown: span,
    text: part,
    speech,
    tokens: tokens.ofText(part, side),
    embeddings: embed?.(part, speech, side),
  };
}
