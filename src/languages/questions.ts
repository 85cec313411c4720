import { languageOf } from './profiles';

/** Whether words without their punctuation look like a question. Subtitles often leave the mark out. */
export const asks = (words: string, language: string): boolean => languageOf(language).question?.test(words) ?? false;

/** Whether an interjection is a yes or a no, which a translator may well put into words. */
export const replies = (interjection: string): boolean =>
  /[はへほ][ぁあー～]*いっ?|い[いえ]|うう?ん|おう|[嗯哦噢喔]/.test(interjection);
