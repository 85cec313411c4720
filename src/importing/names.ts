// What a file's name and folders say about its episode. It is only ever a hint: pairing checks it by content.

export interface Naming {
  /** Empty when nothing names it. */
  readonly series: string;
  readonly season?: number;
  /** `07`, `05.5`, `SP01` or `OVA`; empty for a film or a document. */
  readonly episode: string;
}

const LONGEST_NAME = 255;
const WIDE = /[０-９Ａ-Ｚａ-ｚ＃（）［］【】－．\u3000]/g;
/** A checksum, or the id that YouTube or Bilibili gave a video. Its letters and digits can spell `E52` or `S3`. */
const IDENTIFIER = new RegExp(
  [
    /(?<![A-Za-z\d])(?=\d*[A-Fa-f])(?:[\dA-F]{8}|[\da-f]{8}|[\dA-Fa-f]{32,64}|BV1[A-Za-z\d]{9})(?![A-Za-z\d])/,
    /(?<=\[)(?![A-Z]?[a-z]+[-_]?\d+\]|[Ss]\d+[Ee]\d)(?=[^\]]*[a-z])(?=[^\]]*[A-Z])(?=[^\]]*\d)[\w-]{11}(?=\](?:\.[\w-]+)*$)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const EXTENSION =
  /\.(ass|ssa|srt|vtt|ttml2?|dfxp|itt|xml|json3?|srv[123]|ytt|bcc|sbv|sub|sa?mi|lrc|[ct]sv|txt|html?|xhtml|kepub\.epub|epub|md|mkv|mks|zip|7z|rar|tar|t?gz)$/i;

const LANGUAGE =
  'zh|cn|chs|cht|chi|zho|chn|ch|sc|tc|gb|gbk|big5|hans|hant|tw|hk|chinese|ja|jp|jpn|jap|japanese|en|eng|english|' +
  'bo|tib|de|ger|deu|fr|fre|fra|es|spa|ko|kor|ru|rus|und|orig|cc|sdh|forced|default';
const RELEASE =
  'bd|bdmv|stream|(bd|dvd|web|tv|hd)-?(rip|dl)?|blu-?ray|\\d{3,4}[pi]|\\d+[x×]\\d+|[xh]26[45]|hevc|avc|aac|flac|' +
  '(ma|hi)10p|10-?bit|mkv|mp4|ass|srt|utf-?8|v\\d|track\\d+|subs?|subtitles?';
const HAN_TAG = '[简簡繁中日英][简簡繁中日英体體文本语語双雙字幕对對照外挂掛内內封]*|字幕|外[挂掛]字幕';
/** A word that says what kind of file this is, and nothing of its series. */
const TAG = new RegExp(
  `^(?:(?:${LANGUAGE}|${RELEASE}|${HAN_TAG})(?:[-_&+, ]|$)|(?:jp|ja|chs|cht)(?=[a-z]{2,3}$))+$`,
  'i',
);
/** After a space, a short capitalised word is part of the title: `Oshi no Ko`. */
const LAST_WORD = /(?:[._-]| (?![A-Z][a-z]{1,2}$))([^. _-]+)$/;
/** All that follows the picture's size or source is technical, and full of numbers. */
const TECHNICAL = /[. _-](\d{3,4}[pi]|blu-?ray|(bd|dvd|web)-?(rip|dl))(?![a-z]).*/is;

const COUNT = '(\\d{1,4}(?:\\.5)?|[〇零一二三四五六七八九十百两兩]{1,6})';
const NUMBER = '(\\d{1,4}(?:\\.5(?!\\d))?)(?: ?v\\d)?';
const SHORT_NUMBER = '(\\d{1,3}(?:\\.5(?!\\d))?|1[0-7]\\d\\d)(?:v\\d)?';

const SEASONS = [
  /(?<![a-z\d])(?:s|season[ ._]?)(\d{1,2})(?![\da-df-z])/i,
  /(\d)(?:st|nd|rd|th)[ ._]season/i,
  /(?<![a-z\d])(\d{1,2})(?=x\d\d(?!\d))/i,
  new RegExp(`(?:第 ?(?=.{1,3}[季期])|シーズン ?)${COUNT} ?[季期]?`),
];

const SPECIAL =
  /(?<![a-z])(SP|OVA|OAD|NCOP|NCED|Special(?=[ ._-]{0,3}\d{1,2}$)|特[别別][篇編]|番外[篇編]?)(?:[ ._-]{0,3}(\d{1,2}))?(?![a-z\d])/i;

/** The surest first. */
const EPISODES = [
  `(?:(?<=\\d|[^a-z]|^)(?:episode|ep|e)[ ._]?|(?<=(?<![a-z\\d])\\d{1,2})x(?=\\d\\d(?!\\d)))${NUMBER}(?![\\da-df-z])`,
  `第 ?${COUNT} ?[话話集回章幕夜]`,
  `#${NUMBER}`,
  `\\[${SHORT_NUMBER}(?:[ _]?(?:end|fin|完))?\\]`,
  `- ${SHORT_NUMBER}(?![\\da-z])(?!.* - \\d{2,3}(?![\\da-z]))`,
  `${SHORT_NUMBER}[话話集]`,
  `\\(${SHORT_NUMBER}\\)(?<!\\d.*\\(\\d\\))`,
].map((pattern) => new RegExp(pattern, 'i'));
const BARE_NUMBER = new RegExp(`(?<![a-z\\d]|[xh]\\.)${SHORT_NUMBER}(?![a-z\\d])|(?<=[a-z]{2})(\\d\\d)$`, 'gi');
const BRACKETED = /\[[^\]]*\]?|\([^)]*\)?|「[^」]*」?/g;

function numberOf(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  let [total, digits] = [0, 0];
  for (const character of text.replace('零', '〇').replace(/[两兩]/, '二')) {
    const unit = { 十: 10, 百: 100 }[character];
    if (unit) [total, digits] = [total + (digits || 1) * unit, 0];
    else digits = digits * 10 + '〇一二三四五六七八九'.indexOf(character);
  }
  return total + digits;
}

const padded = (text: string): string => String(numberOf(text)).replace(/^\d(?!\d)/, '0$&');

function withoutTags(text: string): string {
  const rest = text.replace(TECHNICAL, '').replace(/[-. _,]+$/, '');
  if (TAG.test(rest)) return '';
  const last = LAST_WORD.exec(rest);
  return last && TAG.test(last[1]) ? withoutTags(rest.slice(0, last.index)) : rest;
}

/** The first words outside brackets; where all is bracketed, the first after the group's name. */
function titleIn(text: string): string {
  const tidy = (part: string) =>
    withoutTags(part)
      .replace(part.trim().includes(' ') ? /_/g : /[._]/g, ' ')
      .replace(/^[-. ]+/, '')
      .replace(/ +/g, ' ');
  const bracketed = (text.match(BRACKETED) ?? []).map((part) => tidy(part.slice(1, -1))).filter(Boolean);
  return text.split(BRACKETED).map(tidy).find(Boolean) ?? bracketed[1] ?? bracketed[0] ?? '';
}

function episodeIn(name: string): { episode: string; index: number } | undefined {
  const special = SPECIAL.exec(name);
  const bare = withoutTags(name.replace(BRACKETED, (part) => ' '.repeat(part.length)));
  const numbers = [...bare.matchAll(BARE_NUMBER)];
  const match =
    EPISODES.map((pattern) => pattern.exec(name)).find(Boolean) ??
    numbers.find(([text]) => /^0\d/.test(text)) ??
    numbers.at(-1);
  const number = special?.[2] ?? match?.[1] ?? match?.[2];
  const index = Math.min(special?.index ?? Infinity, match?.index ?? Infinity);
  if (index === Infinity) return undefined;
  return {
    episode: (special?.[1].toUpperCase().replace(/^(SPECIAL|[特番].*)/, 'SP') ?? '') + (number ? padded(number) : ''),
    index,
  };
}

function readName(whole: string): Naming {
  const name = whole
    .normalize()
    .replace(WIDE, (wide) => ({ '【': '[', '】': ']' })[wide] ?? wide.normalize('NFKC'))
    .replace(IDENTIFIER, '');
  const season = SEASONS.map((pattern) => pattern.exec(name)).find(Boolean);
  // A season's number must not be taken for an episode's, but `S01E02` and `1x02` need theirs in place.
  const stands = season && !/^[ex]\d/i.test(name.slice(season.index + season[0].length));
  const rest = stands ? name.replace(season[0], ' '.repeat(season[0].length)) : name;
  const found = episodeIn(rest);
  return {
    series: titleIn(name.slice(0, Math.min(found?.index ?? Infinity, season?.index ?? Infinity))),
    season: season ? numberOf(season[1]) : undefined,
    episode: found?.episode ?? '',
  };
}

export function namingOf(path: string): Naming {
  const names = path.split('/').map((name) => name.slice(-LONGEST_NAME).replace(EXTENSION, ''));
  const [own, ...folders] = names.slice(-4).reverse().map(readName);
  // `01/zh.srt` and `01/zh/text.srt` give an episode; `Part 1/Films/Title.srt` gives none.
  const numbered = [own, folders[0], folders[0]?.series ? undefined : folders[1]].find((name) => name?.episode);
  const outwards = [own, ...folders].slice(numbered && numbered !== own ? 1 : 0);
  return {
    series: outwards.find(({ series }) => series)?.series ?? own.series,
    season: outwards.slice(0, 3).find(({ season }) => season !== undefined)?.season,
    episode: numbered?.episode ?? '',
  };
}

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The file's name, with its folder where the name is too short to say anything: `03/zh.ass`. */
export const shortPathOf = (path: string): string =>
  fileNameOf(path).length < 20 ? path.split('/').slice(-2).join('/') : fileNameOf(path);

/** The same for every spelling of a series that differs only in case, spacing or punctuation. */
export const seriesKey = (series: string): string => series.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** As `seriesKey`, but it keeps the marks that may be all that tells a sequel: `K-ON!` and `K-ON!!`. */
export const spellingKey = (series: string): string =>
  seriesKey(series) + series.normalize('NFKC').replace(/[^!?'+]/g, '');

/** Orders names with 2 before 10. */
export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;
