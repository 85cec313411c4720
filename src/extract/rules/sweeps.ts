// A template writes each line's pieces from left to right, once or once for each layer. Unless the file has been sorted
// since, that order parts lines which share a place and a moment.
import { shareOf } from '../../base/collections';
import type { Draft } from '../draft';
import { isCrowded, LONGEST_LINE, occupant, overlap, size, type GlyphLine } from './glyphs';

/** Milliseconds between the pieces of one line, as from a lead-in to the line itself. */
const SLACK = 300;
/** In heights of a character: a wider gap parts two lines on one row. */
const WIDEST_GAP = 4;
/** How many lines back a later layer's line is looked for. */
const REACH = 8;

const isOnRow = (a: Draft, b: Draft): boolean => Math.abs(a.look.y! - b.look.y!) < size(a) * 0.7;

function sweepsOf(pieces: readonly Draft[]): GlyphLine[] {
  const sweeps: GlyphLine[] = [];
  for (const piece of pieces) {
    const line = sweeps.at(-1);
    const last = line?.glyphs.at(-1);
    if (line && last && isOnRow(last, piece) && overlap(line, piece) >= -SLACK && line.glyphs.length < LONGEST_LINE) {
      const step = piece.look.x! - last.look.x!;
      const same = occupant(line, piece);
      const isNext = !same && step > 0 && step < size(last) * WIDEST_GAP;
      if (isNext) line.glyphs.push(piece);
      if (isNext || (same === last && last.text === piece.text)) {
        [line.start, line.end] = [Math.min(line.start, piece.time.start), Math.max(line.end, piece.time.end)];
        continue;
      }
    }
    sweeps.push({ glyphs: [piece], ...piece.time });
  }
  return sweeps;
}

const sharedTime = (a: GlyphLine, b: GlyphLine): number => Math.min(a.end, b.end) - Math.max(a.start, b.start);

const shorter = (a: GlyphLine, b: GlyphLine): number => Math.min(a.end - a.start, b.end - b.start);

/** Whether `part` only draws glyphs of `whole` again. The same words straight afterwards are the next line. */
const isLayerOf = (part: GlyphLine, whole: GlyphLine): boolean =>
  isOnRow(part.glyphs[0], whole.glyphs[0]) &&
  sharedTime(part, whole) >= (shorter(part, whole) < 1000 ? 0 : shorter(part, whole) / 3) &&
  part.glyphs.every((glyph) => occupant(whole, glyph)?.text === glyph.text);

/** The lines in the order of the file, or nothing if that order does not give whole ones. */
export function linesInFileOrder(pieces: readonly Draft[]): GlyphLine[] | undefined {
  const lines: GlyphLine[] = [];
  for (const sweep of sweepsOf(pieces).sort((a, b) => a.start - b.start)) {
    const recent = lines.slice(-REACH);
    if (recent.some((line) => isLayerOf(sweep, line))) continue;
    const layers = recent.filter((line) => isLayerOf(line, sweep));
    lines.splice(-REACH, REACH, ...recent.filter((line) => !layers.includes(line)), sweep);
  }
  const isFragment = (line: GlyphLine, at: number): boolean =>
    lines
      .slice(Math.max(0, at - REACH), at)
      .some(
        (other) => isOnRow(line.glyphs[0], other.glyphs[0]) && sharedTime(line, other) > shorter(line, other) * 0.8,
      );
  const faults = shareOf(
    [...lines.keys()],
    (at) => lines[at].glyphs.length < 2 || isFragment(lines[at], at) || isCrowded(lines[at]),
  );
  return faults < 0.2 ? lines : undefined;
}
