import type { Draft } from '../draft';
import type { Conventions } from './conventions';
import { BRACKETED_GLOSS } from './glosses';

// Kaomoji, such as ヽ(^▽^)ノ. They show a feeling, and nobody says them.
const INSIDE = '[^（()）]';
/** Eyes, mouths and sweat. Widening makes a combining mark of the eye ﾟ. */
const FEATURE = '[\u309a´`｀＾^°・;≧≦<>*=_＿ω∀дД▽◡ಠ]';
const TWO_FEATURES = `(?=(?:${INSIDE}{0,6}${FEATURE}){2})`;
/** One kana or Han character may be a mouth. More are words, and Latin letters or digits are a formula. */
const NO_WORDS = `(?!(?:${INSIDE}{0,11}[ぁ-ゖァ-ヺ一-鿿]){2})`;
const HEAD = `[（(]${TWO_FEATURES}${NO_WORDS}[^（()）A-Za-z\\d]{3,12}[）)]`;
const LEFT_ARM = String.raw`[ヽΣ＼\\]|(?<![A-Za-z])o`;
const RIGHT_ARM = '[ノ／/σoq](?![ァ-ーA-Za-z])|[人メ](?=[（(])';

const FACE = new RegExp(`(?:${LEFT_ARM})?${HEAD}(?:${RIGHT_ARM})?`, 'gu');

export const MUSIC = /[♪♫♬♩🎵🎶🎼][\ufe0e\ufe0f]?[～〜~]*/gu;
/** Some caption dumpers write 모, which looks like one, for the mark of a monitor. */
const DEVICES = /[≪≫⚟⚞☎☏✆📞📱📺📻📢📣📡🔈🔉🔊🔔🎤🎙🎧📼🗣💻🖥🖭▌][\ufe0e\ufe0f]?|^모(?=[（(\u3040-\u9fff])/gmu;
/** The news names its speaker before the mark. */
const NAMED_OFF_SCREEN = /^(\p{L}{1,8})(?:≫|⇒(?<![ぁ-ゖ]⇒))(?=[^\n」』”。 ])/u;
/** A label whose sign would be taken for the end of a narration. */
const NAME_AND_BRACKET = /^([^\n＞》〉]{1,20})[＞》〉](?=.)/gm;
const GAIJI = /\[外[:：][0-9A-Fa-f]+\]|[\p{Co}〓\ufffd]/gu;
/** Any arrow but the four that point left, up or down at something. */
const ARROWS = String.raw`(?![←↑↓])[\u2190-\u21ff\u2794\u2798-\u27bf\u27f0-\u27ff\u2900-\u297f\u2b00-\u2b11\u2b60-\u2bb9￫\u{1f800}-\u{1f8ff}][\ufe0e\ufe0f]?`;
const ARROW = new RegExp(`(?:${ARROWS}){1,3}(?=[」』”。 ]*$)|^${ARROWS}`, 'gmu');
/** Brackets around a whole cue, and the slashes that draw a shout. */
const AROUND = /^【([^【】]*)】$|(?<=^|\s)[\\＼]([^\\＼/／\n]+)[/／](?=\s|$)/g;
/** A bracket whose partner is in another cue. */
const LEFT_OPEN = /^[（([［【](?=[^（()）[\]［］【】]*$)/;
const LEFT_CLOSING = /(?<=^[^（()）[\]［］【】]{4,})[）)\]］】]$/;
/** These close a line with a feeling, and say nothing of its sentence. */
const ORNAMENT = /[☆★♡♥❤✨#*＊\u{1f300}-\u{1f6ff}\u{1f900}-\u{1faff}]/u;
/** Captions quote what comes from a television or a recording, even a sound or what was a music note. */
const QUOTED_SOUND = /^[「『]([（(][^（()）]*[）)])?[」』]$/gm;
/** Angle brackets among ASCII are code or a comparison. */
const MARKUP = /[!-(*-~]<|>[!-~]|<\/|<[a-z]+[ >]/;

/** Without the marks that were learned from the track. */
function withoutLearned(text: string, draft: Draft, { opener, closer }: Conventions): string {
  const lines = text.split('\n');
  // A middle dot between katakana is part of a name, even where the line breaks.
  const breaksName = (at: number): boolean =>
    at > 0 &&
    at < lines.length &&
    /[ァ-ー](?:・\n|\n・)[ァ-ヺ]/.test(`${lines[at - 1].slice(-2)}\n${lines[at].slice(0, 2)}`);
  const bare = lines.map((line, at) => {
    const opening = breaksName(at) ? undefined : opener(line);
    const closing = breaksName(at + 1) ? undefined : closer(line);
    const rest = line.slice(opening?.length, (closing && -closing.length) || undefined).trim();
    if (closing && at === lines.length - 1 && !opening && !ORNAMENT.test(closing)) draft.marks.continues = true;
    if (!opening || !(/^[～〜~]/.test(rest) || opening === '#')) return rest;
    // What stands before a wave was a music note.
    if (!draft.style.chosenKind) draft.kind = 'lyric';
    return rest.replace(/^[～〜~]+/, '');
  });
  return bare.join('\n').trim();
}

/** The text without symbols, readings and wrapping brackets. Notes on the draft what they said. */
export function withoutMarks(written: string, draft: Draft, conventions: Conventions): string {
  const { tidy, reading, captions } = conventions.language;
  const { marks } = draft;
  let text = tidy(written);
  /** Removes what the pattern matches, and says whether there was any. */
  const strip = (pattern?: RegExp): boolean => {
    const before = text;
    if (pattern && text.search(pattern) >= 0) text = text.replace(pattern, '').trim();
    return text !== before;
  };

  if (strip(GAIJI)) marks.gaiji = true;
  const announcer = NAMED_OFF_SCREEN.exec(text)?.[1];
  if (strip(NAMED_OFF_SCREEN)) Object.assign(marks, { newSpeaker: true, speaker: announcer });
  strip(DEVICES);
  if (text.replace(/^[（(][^）)]*[）)]\s?/, '').search(MUSIC) === 0 && !draft.style.chosenKind) draft.kind = 'lyric';
  strip(MUSIC);
  strip(FACE);
  text = text.replace(QUOTED_SOUND, '$1').trim();
  if (draft.kind === 'dialogue') strip(BRACKETED_GLOSS);
  // The chorus after a line of a song is in brackets too.
  if (draft.style.kind !== 'lyric' || !text.endsWith('）')) strip(reading);
  text = text.replace(NAME_AND_BRACKET, (label, name) => (conventions.isSpeaker(name) ? `${name}：` : label));
  if (!conventions.wraps) text = withoutLearned(text, draft, conventions);
  if (captions.wrappers && !MARKUP.test(text)) {
    const opened = strip(captions.wrappers.open);
    if (!strip(captions.wrappers.close) && opened && !/[。？！?!]$/.test(text)) marks.continues = true;
  }
  // Only a mark on the last line speaks of the next cue.
  const end = text.slice(-2);
  if ([strip(ARROW), strip(captions.continuation)].includes(true) && !text.endsWith(end)) marks.continues = true;
  if (conventions.wraps) text = withoutLearned(text, draft, conventions);
  if (!captions.sound?.test(text.slice(1, -1))) text = text.replace(AROUND, '$1$2');
  if (strip(LEFT_OPEN) && !/[。？！?!]$/.test(text)) marks.continues = true;
  strip(LEFT_CLOSING);
  // Vertical writing breaks the line after every character.
  return /^(?:.\n){2,}.$/u.test(text) ? text.replaceAll('\n', '') : text;
}
