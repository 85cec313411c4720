// Lyrics drawn one character or syllable an event, with no source line, are put together again from where and when
// each piece is shown, and from their order in the file.
import { groupsOf, median, shareOf } from '../../base/collections';
import { byStart, duration, hasWords, isPlaced, tidySpaces, type Draft } from '../draft';
import { isCrowded, LONGEST_LINE, occupant, overlap, size, stepsOf, type GlyphLine } from './glyphs';
import { linesInFileOrder } from './sweeps';

const LONGEST_PIECE = 8;
/** A piece shown for less than this many milliseconds is a lead-in, a flash or a fade, and may overlap the next line. */
const STEADY = 600;
/** With a larger share of crowded lines, none of a style's is trusted. */
const MOSTLY_SOUND = 0.15;
const MOST_STRAYS = 0.15;
/** Milliseconds. A piece is of a line's time if it starts in the same slot, or in the next or the last. */
const SLOT = 2000;
/** So many single characters are a lyric, even if no lines can be made of them. */
const MANY_PIECES = 12;

/** Rewrites one piece of each line as the whole line, and returns the other pieces. */
export function rebuildKaraoke(drafts: readonly Draft[]): Draft[] {
  const candidates = drafts.filter(
    (draft) => isPlaced(draft) && draft.text.length <= LONGEST_PIECE && draft.kind !== 'reading',
  );
  if (!candidates.length) return [];
  const sizes = new Map(groupsOf(drafts, ({ style }) => style).map((own) => [own[0].style, own.length]));
  return groupsOf(candidates, ({ style }) => style).flatMap((own) => {
    const generated = own.filter(({ written }) => written.effect === 'fx');
    const single = own.filter(({ text }) => text.length <= 1);
    const isInSyllables =
      single.length >= MANY_PIECES && single.length > own.length * 0.3 && own[0].style.kind === 'lyric';
    const isDrawn = isInSyllables || (single.length >= 6 && single.length > own.length * 0.6);
    const pieces = isDrawn ? own : generated;
    const fillsStyle = own.length > sizes.get(own[0].style)! * 0.9;
    const letters = lettering(pieces);
    const lines = linesOf(letters).filter(({ glyphs }) => glyphs.length > 1 || pieces.length > 5);
    if (shareOf(lines, ({ glyphs }) => glyphs.length > 1) < 0.3) {
      if (isDrawn && single.length >= MANY_PIECES) for (const piece of single) piece.scrambled = piece.text !== '';
      return [];
    }
    // Where lines run into each other, those that look whole may have lost or gained a piece too.
    const isTrusted =
      shareOf(lines, isCrowded) <= MOSTLY_SOUND &&
      shareOf(lines, isGibberish) <= MOSTLY_SOUND &&
      strayShare(letters, lines) <= MOST_STRAYS;
    const heads = new Set<Draft>();
    for (const line of lines) {
      const isSound = isTrusted && !isCrowded(line);
      const head = join(line, fillsStyle && lines.length > 1);
      if (!head) continue;
      head.scrambled = !isSound || head.text.length === 1;
      heads.add(head);
    }
    return pieces.filter((piece) => !heads.has(piece));
  });
}

/** Japanese has a small ya, yu or yo only after certain kana. */
const isGibberish = ({ glyphs }: GlyphLine): boolean =>
  /[^きぎしじちぢにひびぴみりてでふ][ゃゅょ]/.test(
    glyphs
      .toSorted((a, b) => a.look.x! - b.look.x!)
      .map(({ text }) => text)
      .join(''),
  );

/** The share of pieces that are in no line of their time. Some effects flicker through random characters. */
function strayShare(pieces: readonly Draft[], lines: readonly GlyphLine[]): number {
  const keyOf = (text: string, time: number): string => `${text} ${Math.floor(time / SLOT)}`;
  const shown = new Set<string>();
  for (const { glyphs, start, end } of lines) {
    const last = Math.min(end, start + 10 * SLOT) + SLOT;
    for (let time = start - SLOT; time <= last; time += SLOT)
      for (const { text } of glyphs) shown.add(keyOf(text, time));
  }
  return shareOf(pieces, ({ text, time }) => !shown.has(keyOf(text, time.start)) && hasWords(text));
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

function linesOf(pieces: readonly Draft[]): GlyphLine[] {
  const spread = (axis: 'x' | 'y'): number => new Set(pieces.map(({ look }) => Math.round(look[axis]! * 100))).size;
  if (spread('y') > spread('x') * 2) for (const piece of pieces) piece.look = turned(piece);

  const byPlace = linesByPlace(pieces);
  const inOrder = linesInFileOrder(pieces);
  return inOrder && (inOrder.length <= byPlace.length || byPlace.some(isCrowded)) ? inOrder : byPlace;
}

function linesByPlace(pieces: readonly Draft[]): GlyphLine[] {
  const sorted = pieces.toSorted((a, b) => a.look.y! - b.look.y!);
  let row = sorted[0];
  const rows = groupsOf(sorted, (piece) => (piece.look.y! - row.look.y! > size(row) * 0.7 ? (row = piece) : row));
  const steady = shareOf(pieces, (piece) => duration(piece) >= STEADY) > 0.1 ? STEADY : 0;
  return rows.flatMap((own) => linesOfRow(own, steady));
}

/** Vertical writing, laid on its side. The screen is taken to be 16:9. */
const turned = ({ look }: Draft): Draft['look'] => ({ ...look, x: (look.y! * 9) / 16, y: look.x });

function linesOfRow(row: readonly Draft[], steady: number): GlyphLine[] {
  const sorted = row.toSorted((a, b) => byStart(a, b) || b.time.end - a.time.end || a.look.x! - b.look.x!);
  const lines: GlyphLine[] = [];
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

function belongs(piece: Draft, line: GlyphLine): boolean {
  if (line.glyphs.length >= LONGEST_LINE) return false;
  const other = occupant(line, piece);
  if (overlap(line, piece) >= duration(piece) / 2)
    return (
      !other || other.text === piece.text || !other.text || !piece.text || overlap(line, piece) === duration(piece)
    );
  const carriesOn = piece.time.start <= line.end + 50 && line.glyphs.every((glyph) => glyph.look.x! < piece.look.x!);
  return carriesOn && !other;
}

function join({ glyphs, start, end }: GlyphLine, isSong: boolean): Draft | undefined {
  const head = glyphs.find(({ text }) => hasWords(text));
  if (!head) return undefined;
  glyphs.sort((a, b) => a.look.x! - b.look.x!);
  const steps = [0, ...stepsOf(glyphs)];
  const usual = median(steps.slice(1)) ?? 0;
  // Latin letters differ too much in width for a gap to show.
  const isGap = (at: number): boolean =>
    steps[at] > usual * (glyphs[at].text < '\u2000' && glyphs[at].text.length < 2 ? 1.8 : 1.2);
  head.text = tidySpaces(glyphs.map(({ written }, at) => (isGap(at) ? ' ' : '') + (written.text || ' ')).join(''));
  head.time = { start, end };
  head.look = head.written.look;
  if (isSong && head.kind === 'dialogue' && !head.style.chosenKind) head.kind = 'lyric';
  return head;
}
