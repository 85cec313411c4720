// The text field of ASS: override tags in braces, and three escapes.
import { parse, type ParsedASSEvent } from 'ass-compiler';
import type { Look } from './event';

type Tag = ParsedASSEvent['Text']['parsed'][number]['tags'][number];

export interface Style {
  readonly fontSize: number;
  readonly scaleY: number;
  readonly row?: Look['row'];
}

export interface Screen {
  width: number;
  height: number;
}

export const PLAIN: Style = { fontSize: 20, scaleY: 100 };
/** What a renderer assumes when a file names no resolution. */
export const DEFAULT_SCREEN: Readonly<Screen> = { width: 384, height: 288 };

/** ASS numbers its alignments as a keypad does. SSA adds 4 for the top and 8 for the middle. */
export const rowOf = (alignment: number): Look['row'] => (alignment > 6 ? 'top' : alignment > 3 ? 'middle' : undefined);
export const rowOfSsa = (alignment: number): Look['row'] =>
  alignment > 8 ? 'middle' : alignment > 4 ? 'top' : undefined;

/** An animation, whose tags say nothing of how the text starts. */
const TRANSFORM = /\\t\((?:[^(){}]|\([^(){}]*\))*\)/g;
/** The tags whose values are evidence. They are cut short, because the parser's time is quadratic in a long argument. */
const TELLING = /\\(?:pos|move|fade?|an?\d|p\d|1?c(?!lip)|fn|fs(?!p|cx)|r|[kK])[^\\{\u2028\u2029]{0,100}/g;
/** Clipped, or turned or sheared by more than nothing. How much is no matter. */
const FITTED = /\\(?:i?clip\([^)]|f(?:r[xyz]?|a[xy])-?[0.]{0,20}[1-9])/;
/** Aegisub writes a timed syllable's reading as `漢|かん`, and carries it on with `#`. */
const SYLLABLE_READING = /^[#＃](?=[|｜]|$)|[|｜][^|｜]{0,20}$/g;
const KANA_ONLY = /^[ぁ-ゖァ-ヺー]+$/;
const MOST_REMEMBERED = 5000;

/** Texts and the blocks in braces between them, in turns. A brace that never closes is text. */
function partsOf(raw: string): string[] {
  const end = raw.lastIndexOf('}') + 1;
  const parts = raw.slice(0, end).split(/\{([^}]*)\}/);
  parts[parts.length - 1] += raw.slice(end);
  return parts;
}

const unescape = (text: string): string =>
  text.replace(/\\[Nnh]|[\u2028\u2029]/g, (escape) => (escape === '\\h' ? ' ' : '\n'));

export const withoutBraces = (raw: string): string =>
  unescape(
    partsOf(raw)
      .filter((_, at) => at % 2 === 0)
      .join(''),
  );

/** Most tags come again and again, even where no two blocks are the same. */
const parsed = new Map<string, Tag>();

/** The parser gets one tag at a time: given a whole text, it forgets at each block that it is in a drawing. */
function tagOf(written: string): Tag {
  let tag = parsed.get(written);
  if (!tag) {
    if (parsed.size === MOST_REMEMBERED) parsed.clear();
    tag = parse(`[Events]\nFormat: Text\nDialogue: {${written}}`).events.dialogue[0].Text.parsed[0].tags[0] ?? {};
    parsed.set(written, tag);
  }
  return tag;
}

/** The visible text, and how it is drawn. */
export function readOverrides(raw: string, style: Style, screen: Screen): { text: string; look: Look } {
  const look: Look = { row: style.row };
  let { fontSize, scaleY } = style;
  let drawing = false;
  let text = '';

  const parts = partsOf(raw);
  for (let at = 0; at < parts.length; at += 2) {
    const part = parts[at];
    const block = parts[at - 1]?.replace(TRANSFORM, '') ?? '';
    if (FITTED.test(block)) look.typeset = true;
    for (const tag of block.match(TELLING)?.map(tagOf) ?? []) {
      // Text that moves from the start is coming to its place; text that moves later is leaving it.
      const place = tag.pos ?? (tag.move?.[4] ? tag.move : tag.move?.slice(2));
      if (place && look.x === undefined) {
        look.x = place[0] / screen.width || 0;
        look.y = place[1] / screen.height || 0;
      }
      if (tag.an) look.row = rowOf(tag.an);
      if (tag.a) look.row = rowOfSsa(tag.a);
      if (tag.p !== undefined) drawing = tag.p > 0;
      if (tag.fs) fontSize = (/^[+-]/.test(tag.fs) ? fontSize * (1 + +tag.fs / 10) : +tag.fs) || fontSize;
      if (tag.fscy) scaleY = tag.fscy;
      if (tag.r !== undefined) ({ fontSize, scaleY } = style);
      if (tag.c1) look.colour ??= tag.c1.toLowerCase();
      if (tag.fn) look.ownFont = true;
      if (text && (tag.fn ?? tag.fs ?? tag.r) !== undefined) look.seam ??= unescape(text).length;
      if (tag.fad || tag.fade) look.fades = true;
      if ((tag.k ?? tag.K ?? tag.kf ?? tag.ko) !== undefined) look.karaoke = true;
      if (tag.move) look.typeset = true;
    }
    if (drawing) look.drawing ||= part !== '';
    else if (part) {
      // Broadcast captions may set a reading in half height, straight after its word.
      if (scaleY <= style.scaleY / 2 && KANA_ONLY.test(part) && /\p{sc=Han}/u.test(text.slice(-1))) continue;
      text += look.karaoke ? part.replace(SYLLABLE_READING, '') : part;
      look.size = Math.max(look.size ?? 0, (fontSize * scaleY) / 100 / screen.height);
    }
  }
  return { text: unescape(text), look };
}
