// Aozora Bunko's notation: the notes in a text, and the matter around it.
// The table has the rows of JIS X 0213 that hold marks and rare kanji. No decoder of the web's knows that standard.
import JIS_ROWS from './jis-x-0213.json' with { type: 'json' };

/** The printer's mark for a character that could not be set. */
export const GETA = '〓';

/** A note may quote words that have a note of their own. After ※ it stands for a character. */
const NOTE = /(※?)［＃((?:[^［］]|［[^［］]{0,200}］){0,400})］/g;
const RULE = /^-{20,}$/;

/** The character that a note gives by its code point, or by its plane, row and cell. */
function characterOf(note: string): string {
  const codes = note.replace(/「.*」/, '');
  const point = /U\+([\dA-F]{4,5})\b/i.exec(codes)?.[1];
  if (point) return String.fromCodePoint(parseInt(point, 16));
  const [, row, cell] = /(?<![\d-])([12]-\d\d?)-(\d\d?)(?![\d-])/.exec(codes) ?? [];
  return [...((JIS_ROWS as Record<string, string>)[row] ?? '')][Number(cell) - 1] ?? GETA;
}

export const withoutAozoraNotes = (text: string): string =>
  text.replace(NOTE, (_, isCharacter, note) => (isCharacter ? characterOf(note) : ''));

/** Gives a test for the lines of the key to the notation, which follows the title, and of the colophon. */
export function frameTest(lines: readonly string[]): (at: number) => boolean {
  const key = lines.slice(0, 30).findIndex((line) => /^[【《［]テキスト中に現れる記号について/.test(line));
  const keyEnd = key < 0 ? -1 : lines.findIndex((line, at) => at > key && RULE.test(line));
  const colophon = lines.findLastIndex((line) => line.startsWith('底本：'));
  const hasColophon = colophon > 0 && lines.slice(colophon).some((line) => /青空文庫|^入力：/.test(line));
  return (at) => (at >= key && at <= keyEnd) || (hasColophon && at >= colophon);
}
