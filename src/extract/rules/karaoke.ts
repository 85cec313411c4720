// Lyrics drawn one character or syllable an event, with no source line, are put together again from where and when
// each piece is shown.
import { groupsOf, median, shareOf } from '../../base/collections';
import type { Span } from '../../model/cue';
import { byStart, duration, hasWords, isPlaced, tidySpaces, type Draft } from '../draft';

const LONGEST_PIECE = 8;
/** A piece shown for less than this many milliseconds is a lead-in, a flash or a fade, and may overlap the next line. */
const STEADY = 600;
const LONGEST_LINE = 200;

interface Line {
  readonly glyphs: Draft[];
  readonly start: number;
  end: number;
}

/** Rewrites one piece of each line as the whole line, and returns the other pieces. */
export function rebuildKaraoke(drafts: readonly Draft[]): Draft[] {
  const candidates = drafts.filter(
    (draft) => isPlaced(draft) && draft.text.length <= LONGEST_PIECE && draft.kind !== 'reading',
  );
  const sizes = new Map(groupsOf(drafts, ({ style }) => style).map((own) => [own[0].style, own.length]));
  return groupsOf(candidates, ({ style }) => style).flatMap((own) => {
    const generated = own.filter(({ written }) => written.effect === 'fx');
    const single = own.filter(({ text }) => text.length <= 1);
    const isDrawn = single.length >= 6 && single.length > own.length * 0.6;
    const pieces = isDrawn ? own : generated;
    const fillsStyle = own.length > sizes.get(own[0].style)! * 0.9;
    const lines = linesOf(lettering(pieces)).filter(({ glyphs }) => glyphs.length > 1 || pieces.length > 5);
    if (shareOf(lines, ({ glyphs }) => glyphs.length > 1) < 0.3) return [];
    const heads = new Set(lines.flatMap((line) => join(line, fillsStyle && lines.length > 1)));
    return pieces.filter((piece) => !heads.has(piece));
  });
}

/** Without particles, and without the flight in or out of a glyph that also stands still. */
function lettering(pieces: readonly Draft[]): Draft[] {
  const keyOf = (text: string, time: number): string => `${text} ${Math.round(time / 100)}`;
  const still = pieces.filter(({ look }) => !look.typeset);
  const edges = new Set(still.flatMap(({ text, time }) => [keyOf(text, time.start), keyOf(text, time.end)]));
  const isFlight = ({ look, text, time }: Draft): boolean =>
    Boolean(look.typeset) && (edges.has(keyOf(text, time.start)) || edges.has(keyOf(text, time.end)));
  return pieces.filter((piece) => !/^\p{So}+$/u.test(piece.text) && !isFlight(piece));
}

const size = ({ look }: Draft): number => look.size ?? 0.05;

function linesOf(pieces: readonly Draft[]): Line[] {
  const spread = (axis: 'x' | 'y'): number => new Set(pieces.map(({ look }) => Math.round(look[axis]! * 100))).size;
  if (spread('y') > spread('x') * 2) for (const piece of pieces) piece.look = turned(piece);

  const sorted = pieces.toSorted((a, b) => a.look.y! - b.look.y!);
  let row = sorted[0];
  const rows = groupsOf(sorted, (piece) => (piece.look.y! - row.look.y! > size(row) * 0.7 ? (row = piece) : row));
  const steady = shareOf(pieces, (piece) => duration(piece) >= STEADY) > 0.1 ? STEADY : 0;
  return rows.flatMap((own) => linesOfRow(own, steady));
}

/** Vertical writing, laid on its side. The screen is taken to be 16:9. */
const turned = ({ look }: Draft): Draft['look'] => ({ ...look, x: (look.y! * 9) / 16, y: look.x });

const overlap = ({ start, end }: Span, { time }: Draft): number =>
  Math.min(end, time.end) - Math.max(start, time.start);

/** The glyph that stands where the piece would: within a third of a character. */
const occupant = ({ glyphs }: Line, piece: Draft): Draft | undefined =>
  glyphs.find((glyph) => Math.abs(glyph.look.x! - piece.look.x!) < Math.min(size(piece), size(glyph)) * 0.13);

function linesOfRow(row: readonly Draft[], steady: number): Line[] {
  const sorted = row.toSorted((a, b) => byStart(a, b) || b.time.end - a.time.end || a.look.x! - b.look.x!);
  const lines: Line[] = [];
  for (const piece of sorted.filter((one) => duration(one) >= steady)) {
    const line = lines.at(-1);
    if (line && belongs(piece, line)) {
      if (!occupant(line, piece)) line.glyphs.push(piece);
      line.end = Math.max(line.end, piece.time.end);
    } else lines.push({ glyphs: [piece], ...piece.time });
  }

  if (!lines.length) return [];

  // A brief piece counts only where it fills a gap: a last syllable, sung just before the line goes.
  let at = 0;
  for (const piece of sorted.filter((one) => duration(one) < steady && !one.look.typeset)) {
    while (lines[at + 1]?.start <= piece.time.start) at++;
    const echoes = lines.slice(Math.max(at - 1, 0), at + 2).some((line) => isEcho(piece, occupant(line, piece)));
    const line = lines[at];
    const fits = overlap(line, piece) >= duration(piece) / 2 && line.glyphs.length < LONGEST_LINE;
    if (!echoes && fits && !occupant(line, piece)) line.glyphs.push(piece);
  }
  return lines;
}

/** The same glyph, just before or after it is shown steadily. */
const isEcho = (piece: Draft, glyph?: Draft): boolean => glyph?.text === piece.text && overlap(glyph.time, piece) >= 0;

function belongs(piece: Draft, line: Line): boolean {
  if (line.glyphs.length >= LONGEST_LINE) return false;
  const other = occupant(line, piece);
  if (overlap(line, piece) >= duration(piece) / 2)
    return (
      !other || other.text === piece.text || !other.text || !piece.text || overlap(line, piece) === duration(piece)
    );
  const carriesOn = piece.time.start <= line.end + 50 && line.glyphs.every((glyph) => glyph.look.x! < piece.look.x!);
  return carriesOn && !other;
}

/** In full-width characters. */
const width = (text: string): number =>
  [...(text || ' ')].reduce((sum, letter) => sum + (letter < '\u2000' ? 0.5 : 1), 0);

function join({ glyphs, start, end }: Line, isSong: boolean): Draft[] {
  const head = glyphs.find(({ text }) => hasWords(text));
  if (!head) return [];
  glyphs.sort((a, b) => a.look.x! - b.look.x!);
  const steps = glyphs.map(
    (glyph, at) => at && (glyph.look.x! - glyphs[at - 1].look.x!) / (width(glyph.text) + width(glyphs[at - 1].text)),
  );
  const usual = median(steps.slice(1)) ?? 0;
  // Latin letters differ too much in width for a gap to show.
  const isGap = (at: number): boolean =>
    steps[at] > usual * (glyphs[at].text < '\u2000' && glyphs[at].text.length < 2 ? 1.8 : 1.2);
  head.text = tidySpaces(glyphs.map(({ written }, at) => (isGap(at) ? ' ' : '') + (written.text || ' ')).join(''));
  head.time = { start, end };
  head.look = head.written.look;
  if (isSong && head.kind === 'dialogue' && !head.style.chosenKind) head.kind = 'lyric';
  return [head];
}
