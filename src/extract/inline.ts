// What recognisers and converters write into the text, and would confuse both its language and its captions.
import type { SubtitleEvent } from '../formats/subtitles/event';

/** Recognisers number the voices that they tell apart, after one of these words. */
export const VOICE = String.raw`(?:speaker|spk|voice|[说說][话話][人者]|[发發]言[人者]|[讲講][话話]人|話者|話し手|スピーカー)[ _#-]?`;

/** In brackets, before a sign, on a row of its own, or before a space and a script that is not Latin. */
const NUMBERED_VOICE = new RegExp(
  String.raw`^\s*[<[(（【]?(${VOICE}[\d０-９]{1,3})(?: ?\(\w+\))?(?:[>\])）】][:：]?| ?[-|:：]|\n| (?=[^\0-~]))\s*(?=\S)`,
  'i',
);

/** Ruby for YouTube, which keeps this form when the file is converted: `[漢字/かんじ]`. */
const RUBY = /\[(\p{sc=Han}[^[\]/]{0,19})\/[ぁ-ゖァ-ヺー ]+\]/gu;

/** The event with its numbered speaker as its voice, and without such ruby. */
export function withoutInlineMarkup(event: SubtitleEvent): SubtitleEvent {
  const numbered = NUMBERED_VOICE.exec(event.text);
  const voice = numbered ? numbered[1] : event.look.voice;
  const said = numbered ? event.text.slice(numbered[0].length) : event.text;
  const text = said.includes('/') ? said.replace(RUBY, '$1') : said;
  return text === event.text ? event : { ...event, text, look: { ...event.look, voice } };
}
