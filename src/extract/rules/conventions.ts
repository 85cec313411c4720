// How one track marks its lines. No list of symbols or labels is ever complete, so they are learned from the track.
import { groupBy, shareOf } from '../../base/collections';
import { languageOf, type Language } from '../../languages';
import type { Draft } from '../draft';
import { VOICE } from '../inline';

export const BRACKETED = '(?:[（(](?:[^（()）]|[（(][^（()）]*[）)])*[）)]|[[［〔][^[\\]［］〔〕]*[\\]］〕])';
export const LEADING = new RegExp(`^${BRACKETED} ?[:：]?`);
export const ONLY_BRACKETS = new RegExp(`^(?:${BRACKETED}\\s*)+$`);
export const SPEECH = /[…？！?!。、，]|\.\)$/;
/** One dash is a speaker's, unless it is a minus. Two are punctuation. */
export const DASH = /^(?:[-‐–—―−－](?![-‐–—―−－\d０-９])|>>|＞＞) ?/;
/** A name and the sign that parts it from the speech. A colon between digits or Latin letters is part of a word. */
export const NAME =
  /^(?:【([^【】]{1,10})】[:：]?|(\p{L}[\p{L}\p{N}・·．.'&＆_# -]{0,19}?) ?(?:[:：](?<!\d.(?=\d))(?<![!-~]:(?=[!-~]))|[⇒⇨➡→＞》〉≫▶▷►）][\ufe0e\ufe0f]?(?=.))) ?/u;
const NUMBERED = new RegExp(String.raw`^${VOICE}[\d０-９A-ZＡ-Ｚ一二三四五]{1,3}$`, 'i');

/** Letters, digits and the punctuation of sentences. Most lines have nothing else, and need no cleaning. */
const PLAIN =
  /^[「“]?[A-Za-z\d\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u4e00-\u9fff０-９Ａ-Ｚａ-ｚ][A-Za-z\d\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u4e00-\u9fff０-９Ａ-Ｚａ-ｚ ,.!?'、。，！？…～「」『』“”]*$/;

export const isPlain = (text: string): boolean => PLAIN.test(text);

/** A symbol, perhaps doubled, but no sentence's punctuation, no dash, and no blank for a censored letter. */
const SYMBOL = String.raw`(?![!-~¡¿…‥。、，．！？：；＂＇～〜‼⁉♪♫♬♩🎵🎶○◯〇×✕☓％℃°＋＃＠་།\p{Sc}])[\p{S}\p{Po}]`;
const SELECTOR = String.raw`[\ufe0e\ufe0f]?`;
const OPENER = new RegExp(String.raw`^(?![・·･]{2})(?:(${SYMBOL}|[*>?](?![!-~]))${SELECTOR}\1?|#(?= ))`, 'u');
const CLOSER = new RegExp(
  String.raw`(?<=[\p{L}\p{N}、。，！？…～」』 ,.!?])(?:(${SYMBOL})${SELECTOR}|[-=]?>{1,2}(?<=[^!-~][-=]?>{1,2})|(?<= )#|\|)$`,
  'u',
);
/** How many different lines a symbol must open or close, or a name head, to be the track's way. */
const RECURS = 3;
const SHORT_TRACK = 40;

export interface Conventions {
  readonly language: Language;
  /** The track describes sounds and names speakers in brackets, so nothing in brackets is speech. */
  readonly captioned: boolean;
  /** Names in brackets that open a cue, as the track writes them. */
  readonly bracketed: ReadonlySet<string>;
  /** Whether a name before a colon or a like sign is a speaker's. */
  isSpeaker(name: string): boolean;
  /** Whether the track opens brackets around narration. If not, a closing one is a mark like any other. */
  readonly wraps: boolean;
  /** Whether the track gives speakers a dash. */
  readonly dashes: boolean;
  /** The mark that opens or closes a line, if it is one of the track's. */
  opener(line: string): string | undefined;
  closer(line: string): string | undefined;
}

export const inside = (bracketed: string): string =>
  bracketed
    .trim()
    .replace(/ ?[:：]$/, '')
    .slice(1, -1);

export const isSound = (bracketed: string, { captions }: Language): boolean =>
  captions.sound?.test(inside(bracketed).trim()) === true;

export function nameIn(line: string): string | undefined {
  const match = NAME.exec(line);
  return match?.[1] ?? match?.[2];
}

/** Finds the marks that `pattern` matches in enough of the lines, or that `isSure` says can be nothing else. */
function learnMarks(lines: readonly string[], pattern: RegExp, least: number, isSure: (line: string) => boolean) {
  const keyOf = (line: string) => pattern.exec(line)?.[0].codePointAt(0);
  const marks = new Set<number | undefined>();
  for (const [mark, own] of groupBy(lines, keyOf))
    if (mark && (new Set(own).size >= least || own.some(isSure))) marks.add(mark);
  return (line: string): string | undefined =>
    marks.size && marks.has(keyOf(line)) ? pattern.exec(line)![0] : undefined;
}

function learnSpeakers(lines: readonly string[], cues: number): (name: string) => boolean {
  const labelled = lines.filter((line) => nameIn(line.replace(DASH, '')));
  const dashed = labelled.filter((line) => DASH.test(line));
  const areUsual = labelled.length >= Math.max(RECURS, cues / 10);
  const speakers = new Set<string | undefined>();
  for (const [name, own] of groupBy(labelled, (line) => nameIn(line.replace(DASH, ''))!)) {
    const count = new Set(own).size;
    const isShort = name.length <= 8 && !name.includes(' ');
    const followsDash = dashed.length >= 2 && own.some((line) => DASH.test(line));
    if (count >= RECURS || ((areUsual || followsDash) && (isShort || count > 1))) speakers.add(name);
  }
  return (name) => speakers.has(name) || NUMBERED.test(name);
}

/** `marked` are the track's drafts that are not plain. */
export function conventionsOf(track: readonly Draft[], marked: readonly Draft[]): Conventions {
  const language = languageOf(track[0].language);
  const texts = marked.map(({ text }) => language.tidy(text));
  const { wrappers } = language.captions;
  const least = track.length <= SHORT_TRACK ? RECURS - 1 : RECURS;
  // Converters write a middle dot for any symbol that their character set lacks.
  const opensLabel = (line: string): boolean =>
    line[0] === '・' || /^[（(][^（()）]{1,8}[）)]./.test(line.replace(OPENER, '').trim());
  // A mark may stand before a label or after it.
  const openings = texts.flatMap((text) => text.split('\n')).map((line) => line.replace(LEADING, '').trim());
  const opener = learnMarks(openings, OPENER, least, opensLabel);
  const closer = learnMarks(texts, CLOSER, least, (text) => /[^ァ-ー]・$|\|$/.test(text));

  const bare = (line: string): string => line.slice(opener(line)?.length).trim();
  const spoken = marked.filter(({ kind }) => kind === 'dialogue').map(({ text }) => bare(text));
  const cues = track.length * shareOf(track, ({ kind }) => kind === 'dialogue');
  const lines = spoken.join('\n').split('\n').map(bare);
  const isCaption = (text: string): boolean => {
    const bracketed = LEADING.exec(text.replace(DASH, ''))?.[0];
    return (
      bracketed !== undefined && !SPEECH.test(bracketed) && (!ONLY_BRACKETS.test(text) || isSound(bracketed, language))
    );
  };
  return {
    language,
    captioned: spoken.filter(isCaption).length >= Math.max(1, cues * 0.02),
    bracketed: new Set(spoken.map((text) => LEADING.exec(text)?.[0].trim() ?? '')),
    isSpeaker: learnSpeakers(lines, cues),
    dashes: lines.filter((line) => DASH.test(line)).length >= 2,
    wraps: texts.some((text) => wrappers && text.search(wrappers.open) >= 0),
    opener,
    closer,
  };
}
