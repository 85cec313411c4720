// The text field of ASS: override tags in braces, and a few escapes.
import type { Look } from './event';
import { isOnlyKana, smallKanaIn, smallRowIn, type SizedText } from './small-kana';
import { ALL_COLOURS, isVisible, rowOf, rowOfSsa, type Resolution, type Style } from './style';
import { tagsOf, targetsOf, type Tag } from './tags';

/** Aegisub writes a timed syllable's reading as `漢|かん`, and carries it on with `#`. */
const SYLLABLE_READING = /^[#＃](?=[|｜]|$)|[|｜][^|｜]{0,20}$/g;
/** YTSubConverter's ruby: `[漢字/かんじ]`. */
const YOUTUBE_RUBY = /\[([^[\]/]+)\/[^[\]/]+\]/g;
/** A block that was closed with the wrong key. */
const MISTYPED_BLOCK = /\{(?:\\[\w&.]+){1,9}[\]｝]/g;
const ESCAPE = /\\[Nnh{}]|[\u2028\u2029]/g;
const ESCAPED: Record<string, string> = { '\\h': ' ', '\\{': '{', '\\}': '}' };

/** Texts and the blocks in braces between them, in turns. A brace that is escaped, or never closes, is text. */
function partsOf(raw: string): string[] {
  const parts: string[] = [];
  let from = 0;
  for (let open = raw.indexOf('{'); open >= 0; open = raw.indexOf('{', Math.max(from, open + 1))) {
    // A backslash before a block of tags is a slip, which VSFilter forgives.
    if (raw[open - 1] === '\\' && raw[open + 1] !== '\\') continue;
    const close = raw.indexOf('}', open);
    if (close < 0) return [...parts, raw.slice(from).replace(MISTYPED_BLOCK, '')];
    parts.push(raw.slice(from, open), raw.slice(open + 1, close));
    from = close + 1;
  }
  parts.push(raw.slice(from));
  return parts;
}

const unescape = (text: string): string =>
  text.search(ESCAPE) < 0 ? text : text.replace(ESCAPE, (escape) => ESCAPED[escape] ?? '\n');

export function withoutBraces(raw: string): string {
  const parts = partsOf(raw);
  let text = '';
  for (let at = 0; at < parts.length; at += 2) text += parts[at];
  return unescape(text);
}

/** Every field is there from the start, so that the engine gives all looks one shape. */
export const emptyLook = (row?: Look['row']): Look => ({
  x: undefined,
  y: undefined,
  size: undefined,
  row,
  typeset: undefined,
  ownFont: undefined,
  fades: undefined,
  drawing: undefined,
  karaoke: undefined,
  hidden: undefined,
  smallKana: undefined,
  smallRow: undefined,
  seam: undefined,
  colour: undefined,
  voice: undefined,
});

const isClear = (alpha: unknown): boolean => /^ff$/i.test(String(alpha));

/** Whether an animation towards this tag may bring hidden text into view. */
const mayReveal = ({ name, value }: Tag): boolean =>
  /^a(lpha|[134])$/.test(name) ? !isClear(value) : /^fsc|bord$|shad$/.test(name);

/** Reads one event's text from left to right. */
class Renderer {
  readonly look: Look;
  text = '';
  private pen: Style;
  private readonly runs: SizedText[] = [];
  private isDrawing = false;
  private isAnimated = false;
  private hasRuby = false;

  constructor(
    private readonly style: Style,
    private readonly screen: Resolution,
    private readonly styles?: ReadonlyMap<string, Style>,
  ) {
    this.look = emptyLook(style.row);
    this.pen = { ...style };
  }

  apply({ name, value }: Tag): void {
    const { look, pen, style } = this;
    switch (name) {
      case 'pos':
      case 'move':
        return this.place(name, value ?? []);
      case 'an':
      case 'a':
        if (value) look.row = (name === 'an' ? rowOf : rowOfSsa)(value);
        return;
      case 'p':
        this.isDrawing = Number(value) > 0;
        return;
      case 'fs':
        if (value) pen.fontSize = (/^[+-]/.test(value) ? pen.fontSize * (1 + +value / 10) : +value) || pen.fontSize;
        return this.markSeam();
      case 'fn':
        if (value) look.ownFont = true;
        return this.markSeam();
      case 'r': {
        // A named style lends only its colours: its size is often a second language's.
        const { transparent, hasBorder, hasShadow } = this.styles?.get(value?.trim() ?? '') ?? style;
        this.pen = { ...style, transparent, hasBorder, hasShadow };
        return this.markSeam();
      }
      case 'fscx':
        pen.scaleX = value ?? style.scaleX;
        return;
      case 'fscy':
        pen.scaleY = value ?? style.scaleY;
        return;
      case 'c1':
        if (value) look.colour ??= value.toLowerCase();
        return;
      case 'alpha':
        this.isAnimated = false;
        return this.setAlpha(ALL_COLOURS, value);
      case 'a1':
      case 'a2':
      case 'a3':
      case 'a4':
        return this.setAlpha(1 << (Number(name[1]) - 1), value);
      case 'bord':
      case 'xbord':
      case 'ybord':
        pen.hasBorder = value === undefined ? style.hasBorder : value > 0 || (name !== 'bord' && pen.hasBorder);
        return;
      case 'shad':
      case 'xshad':
      case 'yshad':
        pen.hasShadow = value === undefined ? style.hasShadow : value !== 0 || (name !== 'shad' && pen.hasShadow);
        return;
      case 'fad':
      case 'fade':
        if (value && value.length > 1 && value[0] >= 0) look.fades = true;
        return;
      case 'k':
      case 'K':
      case 'kf':
      case 'ko':
        look.karaoke = true;
        return;
      case 't':
        if (value) this.isAnimated ||= targetsOf(value).some(mayReveal);
        return;
      case 'ytruby':
        this.hasRuby = true;
        return;
      default:
        // Clipped, or turned or sheared by more than nothing. How much is no matter.
        if (value && /^(clip|fr|fa)/.test(name)) look.typeset = true;
    }
  }

  private place(name: 'pos' | 'move', numbers: readonly number[]): void {
    const { look, screen } = this;
    if (numbers.length < 2) return;
    if (name === 'move') look.typeset = true;
    if (look.x !== undefined) return;
    // Text that moves from the start is coming to its place; text that moves later is leaving it.
    const at = name === 'move' && !numbers[4] ? 2 : 0;
    look.x = numbers[at] / screen.width || 0;
    look.y = numbers[at + 1] / screen.height || 0;
  }

  private setAlpha(colours: number, alpha?: string): void {
    const clear = alpha === undefined ? this.style.transparent : isClear(alpha) ? ALL_COLOURS : 0;
    this.pen.transparent = (this.pen.transparent & ~colours) | (clear & colours);
  }

  private markSeam(): void {
    if (this.text) this.look.seam ??= this.text.length;
  }

  write(written: string): void {
    const { look, pen } = this;
    if (this.isDrawing) return void (look.drawing = true);
    let part = look.karaoke ? written.replace(SYLLABLE_READING, '') : written;
    part = unescape(this.hasRuby ? part.replace(YOUTUBE_RUBY, '$1') : part);
    if (!this.isAnimated && !isVisible(pen) && part.trim()) {
      look.hidden = 'partly';
      if (part.includes('\n')) this.text += '\n';
      return;
    }
    const scale = pen.scaleY || this.style.scaleY;
    // Broadcast captions may set a reading in half height, straight after its word.
    if (
      scale <= this.style.scaleY / 2 &&
      /^\S+$/.test(part) &&
      isOnlyKana(part) &&
      /\p{sc=Han}/u.test(this.text.slice(-1))
    )
      return;
    const size = (pen.fontSize * scale) / 100 / this.screen.height;
    this.text += part;
    this.runs.push({ text: part, size });
    look.size = Math.max(look.size ?? 0, size);
  }

  finish(raw: string): this {
    this.look.smallKana = smallKanaIn(this.runs);
    this.look.smallRow = smallRowIn(this.runs);
    if (this.look.hidden && !this.text.trim() && !this.look.drawing)
      [this.look.hidden, this.text] = ['wholly', withoutBraces(raw)];
    return this;
  }
}

const withoutIdleBlock = (raw: string): string =>
  raw[0] === '{' ? raw.replace(/^\{(?:\\b(?:lur|e)[\d.]+)*\}/, '') : raw;

/** One block whose last `\p` starts a drawing, and the drawing. */
const ONLY_DRAWING = /^\{[^}]*\\p[1-9](?:\\(?!p\d)[^\\}]*)*\}[^{]+(?:\{\\p0\})?$/;

/** The visible text, and how it is drawn. `styles` are those that `\r` may name. */
export function readOverrides(
  raw: string,
  style: Style,
  screen: Resolution,
  styles?: ReadonlyMap<string, Style>,
): { text: string; look: Look } {
  // Most lines have no tags, or one block of those that say nothing, such as a blur.
  const text = withoutIdleBlock(raw);
  if (text && !text.includes('{') && isVisible(style)) {
    const look = emptyLook(style.row);
    look.size = (style.fontSize * style.scaleY) / 100 / screen.height;
    return { text: unescape(text), look };
  }
  // How a shape is drawn is no matter, and shapes may be most of a file.
  if (ONLY_DRAWING.test(raw)) return { text: '', look: Object.assign(emptyLook(style.row), { drawing: true }) };
  const renderer = new Renderer(style, screen, styles);
  const parts = partsOf(raw);
  for (let at = 0; at < parts.length; at += 2) {
    if (at) for (const tag of tagsOf(parts[at - 1])) renderer.apply(tag);
    if (parts[at]) renderer.write(parts[at]);
  }
  return renderer.finish(raw);
}
