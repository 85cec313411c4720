import { frameTest } from './aozora';
import { pageFurniture } from './pages';

export interface Paragraph {
  /** The line of the file where it starts, from 1. */
  readonly line: number;
  /** With `\n` where the file wrapped it. */
  readonly text: string;
  /** A page's menus, header, footer or number, or a book's colophon. */
  readonly furniture?: boolean;
}

const WIDE = /[\u2e80-\ud7a3\uff00-\uff60]/g;
const SENTENCE_END = /[.!?。．！？…།]['"”’」』)）]?$/;

const columns = (line: string): number => line.length + (line.match(WIDE)?.length ?? 0);

/** In columns. Below the first, lines are too short to tell. Below the second, they may be verse or captions. */
const [NARROWEST, NARROW] = [30, 50];

const breaksOff = (line: string): boolean => columns(line) >= NARROWEST && !SENTENCE_END.test(line);

/**
 * The margin of a text that was wrapped by hand or by an editor: most lines that run on stop just short of it, in the
 * middle of a sentence. A text with one sentence or paragraph a line has none.
 */
function marginOf(lines: readonly string[]): number {
  const running = lines.filter((line, at) => line && lines[at + 1]);
  const widths = running.map(columns).sort((a, b) => a - b);
  const margin = widths[Math.floor(widths.length * 0.9)];
  const wrapped = running.filter((line) => Math.abs(columns(line) - margin) <= margin / 5 && !SENTENCE_END.test(line));
  const hasSentences = lines.some((line) => SENTENCE_END.test(line));
  const runsThroughStops = wrapped.filter((line) => /[。．]./.test(line)).length >= wrapped.length / 2;
  const isWideEnough = margin >= (runsThroughStops ? NARROWEST : NARROW);
  const isWrapped = isWideEnough && margin <= 130 && wrapped.length >= Math.max(3, running.length * 0.6);
  return isWrapped && hasSentences ? margin : Infinity;
}

/** Each line is a paragraph, unless the text is wrapped at a margin or the end of a page cuts it. */
export function readText(written: readonly string[]): Paragraph[] {
  const lines = written.map((line) => line.trim());
  const isFrame = frameTest(lines);
  const pages = pageFurniture(lines, breaksOff);
  const margin = marginOf(lines.map((line, at) => (pages.has(at) ? '' : line)));
  const paragraphs: Paragraph[] = [];
  let open: { line: number; text: string } | undefined;
  let [last, isNewPage] = [-1, false];
  for (const [at, text] of lines.entries()) {
    if (!text) continue;
    if (pages.has(at) || isFrame(at)) {
      paragraphs.push({ line: at + 1, text, furniture: true });
      isNewPage = pages.has(at);
      continue;
    }
    const before = lines[last] ?? '';
    const isFull = margin < Infinity && columns(before) >= margin * 0.75;
    const runsOn = isNewPage ? breaksOff(before) : isFull && last === at - 1;
    if (open && runsOn && !/^\f?[^\S\f]/.test(written[at])) open.text += `\n${text}`;
    else paragraphs.push((open = { line: at + 1, text }));
    [last, isNewPage] = [at, false];
  }
  return paragraphs;
}
