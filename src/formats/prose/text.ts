export interface Paragraph {
  /** The line of the file where it starts, from 1. */
  readonly line: number;
  /** With `\n` where the file wrapped it. */
  readonly text: string;
  /** A page's menus, header or footer. */
  readonly furniture?: boolean;
}

const WIDE = /[\u2e80-\ud7a3\uff00-\uff60]/g;
const SENTENCE_END = /[.!?。！？…།]['"”’」』)）]?$/;

const columns = (line: string): number => line.length + (line.match(WIDE)?.length ?? 0);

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
  const isWrapped = margin >= 50 && margin <= 130 && wrapped.length >= Math.max(3, running.length * 0.6);
  return isWrapped && hasSentences ? margin : Infinity;
}

/** Each line is a paragraph, unless the text is wrapped at a margin. */
export function readText(written: readonly string[]): Paragraph[] {
  const lines = written.map((line) => line.trim());
  const margin = marginOf(lines);
  const paragraphs: { line: number; text: string }[] = [];
  for (const [at, text] of lines.entries()) {
    if (!text) continue;
    const runsOn = margin < Infinity && at > 0 && columns(lines[at - 1]) >= margin * 0.75 && !/^\s/.test(written[at]);
    if (runsOn) paragraphs.at(-1)!.text += `\n${text}`;
    else paragraphs.push({ line: at + 1, text });
  }
  return paragraphs;
}
