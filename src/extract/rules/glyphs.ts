// The pieces of a lyric that is drawn one character or syllable an event, and the lines that they make.
import { median } from '../../base/collections';
import type { Span } from '../../model/cue';
import { hasWords, type Draft } from '../draft';

export const LONGEST_LINE = 200;

export interface GlyphLine {
  readonly glyphs: Draft[];
  start: number;
  end: number;
}

export const size = ({ look }: Draft): number => look.size ?? 0.05;

export const overlap = ({ start, end }: Span, { time }: Draft): number =>
  Math.min(end, time.end) - Math.max(start, time.start);

/** The glyph that stands where the piece would: within a third of a character. */
export const occupant = ({ glyphs }: GlyphLine, piece: Draft): Draft | undefined =>
  glyphs.find((glyph) => Math.abs(glyph.look.x! - piece.look.x!) < Math.min(size(piece), size(glyph)) * 0.13);

/** In full-width characters. */
const width = (text: string): number =>
  [...(text || ' ')].reduce((sum, letter) => sum + (letter < '\u2000' ? 0.5 : 1), 0);

/** For each glyph but the first, from the left, how far it stands from the one before, for their widths. */
export const stepsOf = (glyphs: readonly Draft[]): number[] =>
  glyphs
    .slice(1)
    .map((glyph, at) => (glyph.look.x! - glyphs[at].look.x!) / (width(glyph.text) + width(glyphs[at].text)));

/** Against the usual step. Narrow Latin letters stand closer than others, so they are not judged. */
const CROWDED = 0.7;

/** Whether glyphs of the line stand on one another, as when two lines have been taken for one. */
export function isCrowded({ glyphs }: GlyphLine): boolean {
  const sorted = glyphs.filter(({ text }) => hasWords(text)).sort((a, b) => a.look.x! - b.look.x!);
  const isWide = ({ text }: Draft): boolean => text >= '\u2000';
  const steps = stepsOf(sorted).filter((_, at) => isWide(sorted[at]) || isWide(sorted[at + 1]));
  // A full-width character is as wide as it is high, or nearly, on a screen of 16:9.
  const expected = (median(sorted.map(size))! * 9) / 16 / 2;
  const usual = Math.max(median(steps) ?? 0, expected * CROWDED);
  return steps.some((step) => step < usual * CROWDED);
}
