import type { Language } from './profile';

/** Text this long with no full stop is cut at a space or comma, so that no cue is too long to align or read. */
const LONGEST = 2000;

function cutLong(sentence: string): string[] {
  if (sentence.length <= LONGEST) return [sentence];
  return sentence.match(new RegExp(`[^]{1,${LONGEST}}(?:[\\s、，་]|$)|[^]{1,${LONGEST}}`, 'gu'))!;
}

/** A mark that points to a source or a note: [1], [2-4], [注 1], [要出典], （注2）, ². */
const CITATION =
  /[[［〔](?:(?:[注註][釈释釋]?|note)? ?[\d０-９][\d０-９,，\-– ]{0,12}|[a-z]|要出典|来源请求|來源請求|citation needed)[\]］〕]|[(（][注註※*＊][\d０-９]{1,3}[)）]|[¹²³⁰⁴-⁹]/;
const CITATIONS = new RegExp(`(?<=[。．.！？!?][」』”’"）)]?)(?:${CITATION.source}){1,20}`, 'g');

const ENDS_IN_DOT = /[\u3041-\u9fff）」”][.．][」』”）]?$/;
/** Dots that end nothing. */
const OTHER_DOT = [
  /[.．]{2,}/,
  // Numbers, addresses, file names and Latin phrases.
  /(?<=[!-~０-９Ａ-ｚ])[.．](?= ?[A-Za-z]|[\d０-９Ａ-ｚ])|\.(?=[a-z])/,
  /(?<=[〇一二三四五六七八九十])[.．](?=[〇一二三四五六七八九])|(?<=[ァ-ー])．(?=[ァ-ヺ])/,
  // An item's number, an initial or an abbreviation.
  /(?<=(?:^|[\s:：;；]|\D[.．])[\d０-９一二三四五六七八九十]{1,3})[.．]/,
  /(?<=(?<![A-Za-zＡ-ｚ\d])(?:[A-ZＡ-Ｚ]|Dr|Mrs?|No|Vol|vs|Fig|al))[.．]/,
];
const DOT = new RegExp(`(${OTHER_DOT.map(({ source }) => source).join('|')})|[.．]`, 'g');

/** Whether Chinese or Japanese has dots for full stops, as papers and hasty typing do. Elsewhere a dot parts names. */
export function stopsWithDots(paragraphs: readonly string[]): boolean {
  const endings = paragraphs.map((text) => text.trimEnd().slice(-3));
  return endings.filter((end) => ENDS_IN_DOT.test(end)).length > endings.filter((end) => end.includes('。')).length;
}

/** A paragraph's sentences, trimmed. Together they hold all of its text. `isDotted` is said of the whole text. */
export function sentencesOf(paragraph: string, language: Language, isDotted = false): string[] {
  const { sentenceEnd, abbreviation, usesHan } = language;
  // Ends are sought in a copy of the same length, with plain full stops, and with each citation blanked out.
  const citations = new Map<number, number>();
  let plain = paragraph.replace(CITATIONS, ({ length }, at) => {
    citations.set(at, length);
    return ' '.repeat(length);
  });
  if (usesHan && !paragraph.includes('。') && (isDotted || stopsWithDots([paragraph])))
    plain = plain.replace(DOT, (_, other) => other ?? '。');

  const sentences: string[] = [];
  let from = 0;
  for (const { index } of plain.matchAll(sentenceEnd)) {
    if (abbreviation?.test(paragraph.slice(Math.max(from, index - 12), index))) continue;
    const end = Math.max(from, index + (citations.get(index) ?? 0));
    sentences.push(paragraph.slice(from, end));
    from = end;
  }
  sentences.push(paragraph.slice(from));
  return sentences
    .flatMap(cutLong)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
