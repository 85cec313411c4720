// The text field of ASS: override tags in braces, and three escapes.
import type { Look } from './event';

export interface Style {
  readonly fontSize: number;
  readonly scaleY: number;
  readonly top: boolean;
}

export interface Screen {
  width: number;
  height: number;
}

const TAG = /\\(pos|move|an|a|p|fscy|fs|fr[xyz]?|fa[xy]|i?clip|[kK][fo]?|1?c|r)(?![a-z])\(?([^\\)]*)/g;
const ESCAPE = /\\[Nnh]/g;

/** The visible text, and how it is drawn. Braces hide what they hold, tag or not; one that never closes is text. */
export function readOverrides(raw: string, style: Style, screen: Screen): { text: string; look: Look } {
  const look: Look = { top: style.top };
  let { fontSize, scaleY } = style;
  let drawing = false;
  let text = '';

  for (let at = 0; at < raw.length;) {
    const open = raw.indexOf('{', at);
    const close = open < 0 ? -1 : raw.indexOf('}', open);
    const shown = raw.slice(at, close < 0 ? undefined : open);
    if (shown && drawing) look.drawing = true;
    else if (shown) {
      text += shown;
      look.size = Math.max(look.size ?? 0, (fontSize * scaleY) / 100 / screen.height);
    }
    if (close < 0) break;
    at = close + 1;

    for (const [, name, value] of raw.slice(open, close).matchAll(TAG)) {
      const number = parseFloat(value);
      if (name === 'pos' || name === 'move') {
        look.x ??= number / screen.width;
        look.y ??= parseFloat(value.slice(value.indexOf(',') + 1)) / screen.height;
        if (name === 'move') look.typeset = true;
      } else if (name === 'an') look.top = number >= 7;
      else if (name === 'a') look.top = number >= 5 && number <= 7;
      else if (name === 'p') drawing = number > 0;
      else if (name === 'fs') fontSize = number || style.fontSize;
      else if (name === 'fscy') scaleY = number || style.scaleY;
      else if (name === 'r') ({ fontSize, scaleY } = style);
      else if (name === 'c' || name === '1c') look.colour ??= value;
      else if (name[0] === 'k' || name[0] === 'K') look.karaoke = true;
      else if (number !== 0) look.typeset = true;
    }
  }
  return { text: text.replace(ESCAPE, (escape) => (escape === '\\h' ? ' ' : '\n')), look };
}
