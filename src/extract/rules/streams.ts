// Recognisers and streams write one line as many events: cut at a segment's edge, once for each highlighted word,
// growing as it is said, or a word at a time. The first event takes the whole line, and the others are returned.
import { groupsOf, median, shareOf } from '../../base/collections';
import { withoutBraces } from '../../formats/subtitles/overrides';
import { byStart, duration, isPlaced, tidySpaces, type Draft } from '../draft';
import { touchingRuns } from '../timeline';

/** Milliseconds between two events that touch, once their times are rounded. */
export const TOUCHING = 10;
/** Milliseconds. A recogniser shows nothing between two words. */
const WORD_GAP = 1000;
/** The share of a file's events that must do a thing for it to be the file's way, and not a line that is said again. */
const HABIT = 0.25;

const isAss = ({ written }: Draft): boolean => written.effect !== undefined;

const gapBetween = (before: Draft, after: Draft): number => after.time.start - before.time.end;

export function extend(first: Draft, last: Draft): void {
  first.time = { start: first.time.start, end: Math.max(first.time.end, last.time.end) };
}

function isHabit(drafts: readonly Draft[], test: (before: Draft, after: Draft) => boolean): boolean {
  let found = 0;
  for (let at = 1; at < drafts.length; at++) if (test(drafts[at - 1], drafts[at])) found++;
  return found >= Math.max(3, drafts.length * HABIT);
}

const isHighlighted = (before: Draft, after: Draft): boolean =>
  before.text === after.text &&
  before.written.raw !== after.written.raw &&
  !isPlaced(after) &&
  Math.abs(gapBetween(before, after)) <= TOUCHING;

export function continuations(drafts: readonly Draft[]): Draft[] {
  const highlights = isHabit(drafts, isHighlighted);
  if (!drafts.length || (isAss(drafts[0]) && !highlights)) return [];
  // A stream is cut at whole seconds or, at NTSC's frame rates, at multiples of 2.002.
  const isWholeSecond = ({ time }: Draft): boolean => time.start % 1000 === 0 || time.start % 2002 === 0;
  const hasFineTimes = shareOf(drafts, isWholeSecond) < 0.5;
  /** By text, the line that is on the screen, and the markups that it has had. */
  const shown = new Map<string, { first: Draft; markups?: Set<string> }>();

  return drafts.toSorted(byStart).filter((draft) => {
    const line = shown.get(draft.text);
    const gap = line ? gapBetween(line.first, draft) : Infinity;
    if (line && line.first.style === draft.style && gap >= -TOUCHING && gap <= (highlights ? WORD_GAP : TOUCHING)) {
      const { raw, text } = draft.written;
      line.markups ??= new Set([line.first.written.raw]);
      // A word that is lit for the second time means that the sentence is said again.
      const isRestyled = highlights
        ? raw === text || !line.markups.has(raw)
        : !line.markups.has(raw) && isEmphasised(raw);
      const isCut = gap <= TOUCHING && (draft.look.opensSegment || (hasFineTimes && isWholeSecond(draft)));
      if (isRestyled || isCut) {
        line.markups.add(raw);
        extend(line.first, draft);
        return true;
      }
    }
    shown.set(draft.text, { first: draft });
    return false;
  });
}

const isEmphasised = (raw: string): boolean => /.<(?:u|b|font|c\.)|<\/(?:u|b|font|c)>./i.test(raw);

const grows = (before: Draft, after: Draft): boolean =>
  after.text.length > before.text.length &&
  Math.abs(gapBetween(before, after)) <= TOUCHING &&
  after.text.startsWith(before.text);

/** A line that is typed out letter by letter, or drawn many times with a different part hidden each time. */
export const growths = (drafts: readonly Draft[]): Draft[] =>
  isHabit(drafts, grows) ? typedOut(drafts) : revealed(drafts);

const typedOut = (drafts: readonly Draft[]): Draft[] =>
  groupsOf(drafts, ({ style }) => style).flatMap((own) => {
    let first: Draft | undefined;
    return own.sort(byStart).filter((draft) => {
      if (!first || !grows(first, draft)) return void (first = draft);
      first.text = draft.text;
      extend(first, draft);
      return true;
    });
  });

function revealed(drafts: readonly Draft[]): Draft[] {
  const hiding = new Set(drafts.filter(({ look }) => look.hidden).map(({ style }) => style));
  const wholeText = ({ written }: Draft): string => tidySpaces(withoutBraces(written.raw));
  const candidates = hiding.size ? drafts.filter(({ style }) => hiding.has(style)) : [];
  return groupsOf(candidates, (draft) => `${draft.style.name}\n${wholeText(draft)}`)
    .flatMap((copies) => touchingRuns(copies, TOUCHING))
    .flatMap(([first, ...rest]) => {
      if (rest.every(({ text }) => text === first.text)) return [];
      const longest = rest.reduce((most, { text }) => (text.length > most.length ? text : most), first.text);
      first.text = [first, ...rest].every(({ text }) => longest.includes(text)) ? longest : wholeText(first);
      for (const draft of rest) extend(first, draft);
      return rest;
    });
}

/** Milliseconds of silence that end a line of words, and the shorter ones that end a long one. */
const PAUSE = 300;
const LONG_LINE = 6000;
const LONGEST_LINE = 12_000;
const LONGEST_WORD = 600;
const SPACED_END = /[!-\u1fff가-힣]$/;
const SPACED_START = /^[\p{L}\p{N}](?<=[!-\u1fff가-힣])/u;

const isOneWord = ({ text }: Draft): boolean => !/\s/.test(text) && (text.length <= 5 || SPACED_START.test(text));

export function singleWords(drafts: readonly Draft[]): Draft[] {
  if (drafts.length < 8 || isAss(drafts[0]) || shareOf(drafts, isOneWord) < 0.85) return [];
  if (median(drafts.map(duration))! > LONGEST_WORD) return [];
  let line: Draft | undefined;
  return drafts.filter((word) => {
    const gap = line ? gapBetween(line, word) : Infinity;
    const pause = !line || duration(line) > LONGEST_LINE ? -Infinity : duration(line) > LONG_LINE ? PAUSE / 3 : PAUSE;
    const isPunctuation = !/[\p{L}\p{N}]/u.test(word.text);
    if (
      !line ||
      (!isPunctuation && (gap >= pause || /[。！？.!?]$/.test(line.text) || line.look.voice !== word.look.voice))
    ) {
      line = word;
      return false;
    }
    line.text += SPACED_END.test(line.text) && SPACED_START.test(word.text) ? ` ${word.text}` : word.text;
    extend(line, word);
    return true;
  });
}
