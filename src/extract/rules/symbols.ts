import type { Language } from '../../languages';
import type { Draft } from '../draft';

export const MUSIC = /[♪♫♬♩🎵🎶]\ufe0f?[～〜~]*/gu;
/** Some caption dumpers write 모, which looks like one, for the mark of a monitor. */
const DEVICES = /[≪≫⚟⚞☎☏✆📞📱📺📻📢📣📡🔈🔉🔊🔔🎤🎙🎧📼🗣💻🖥🖭▌]\ufe0f?|^모(?=[（(\u3040-\u9fff])/gmu;
/** The news names its speaker before the mark. */
const NAMED_OFF_SCREEN = /^\p{L}{1,8}≫(?=.)/u;
const GAIJI = /\[外[:：][0-9A-Fa-f]+\]|[\p{Co}〓\ufffd]/gu;
const ARROW = /[➡→⇒⇨➔➜➨⮕￫]\ufe0f?(?=[」』”。 ]*$)|^[➡→]\ufe0f?/gm;
/** Angle brackets among ASCII are code or a comparison. */
const MARKUP = /[!-(*-~]<|>[!-~]|<\/|<[a-z]+[ >]/;

/** The text without symbols, readings and wrapping brackets. Notes on the draft what they said. */
export function withoutMarks(draft: Draft, { tidy, reading, captions }: Language): string {
  const { marks } = draft;
  let text = tidy(draft.text);
  /** Removes what the pattern matches, and says whether there was any. */
  const strip = (pattern?: RegExp): boolean =>
    pattern !== undefined && text !== (text = text.replace(pattern, '').trim());

  if (strip(GAIJI)) marks.gaiji = true;
  if (strip(NAMED_OFF_SCREEN)) marks.newSpeaker = true;
  strip(DEVICES);
  if (text.replace(/^[（(][^）)]*[）)]\s?/, '').search(MUSIC) === 0 && !draft.style.chosenKind) draft.kind = 'lyric';
  strip(MUSIC);
  // The chorus after a line of a song is in brackets too.
  if (draft.style.kind !== 'lyric' || !text.endsWith('）')) strip(reading);
  if (captions.wrappers && !MARKUP.test(text)) {
    const opened = strip(captions.wrappers.open);
    if (!strip(captions.wrappers.close) && opened && !/[。？！?!]$/.test(text)) marks.continues = true;
  }
  // Only a mark on the last line speaks of the next cue.
  const end = text.slice(-2);
  if ([strip(ARROW), strip(captions.continuation)].includes(true) && !text.endsWith(end)) marks.continues = true;
  // Vertical writing breaks the line after every character.
  return /^(?:.\n){2,}.$/u.test(text) ? text.replaceAll('\n', '') : text;
}
