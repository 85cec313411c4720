// The markup of Aozora Bunko and of the sites where novels are posted.
import { withoutAozoraNotes } from '../formats/prose/aozora';

/** Each pattern's first group is the text that a reader sees. */
const COMMANDS = [
  /\[\[(?:rb|emphasismark|jumpuri): ?([^>[\]]{1,200}?) ?>[^[\]]{1,500}\]\]/g,
  /\[chapter: ?([^[\]]{0,200})\]/g,
  /()(?:\[(?:newpage|(?:jump|pixivimage|uploadedimage):[\d-]+)\]|<i\d+\|\d+>)/g,
  /#([^#_\s]{1,30})__[^#_]{1,60}__#/g,
];

/** Chinese has its titles in these brackets. */
const JAPANESE_RUBY = [
  /《《([^《》]{1,200})》》/g,
  /[|｜]([^|｜《≪。]{1,50})[《≪][^《》≪≫]{1,100}[》≫]/g,
  /[|｜]([^|｜（(。]{1,20})[（(][ぁ-ゖァ-ヺー・]{1,40}[）)]/g,
  /([\p{sc=Han}〆ヶ〓])[《≪][ぁ-ゖゝゞァ-ヺー・／″＼ ]{1,40}[》≫]/gu,
];
/** A bar straight before a bracket says that no ruby follows. The wide one goes once the readings have. */
const ESCAPE = /\|(?=[《≪（(])/g;

const unwrap = (text: string, patterns: readonly RegExp[]): string =>
  patterns.reduce((rest, pattern) => rest.replace(pattern, '$1'), text);

export function withoutNovelMarkup(paragraph: string, language: string): string {
  const text = unwrap(withoutAozoraNotes(paragraph), COMMANDS);
  return language === 'ja' ? unwrap(text, JAPANESE_RUBY).replace(ESCAPE, '｜') : text;
}
