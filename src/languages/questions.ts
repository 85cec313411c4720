const QUESTIONS = new Map([
  ['zh', /[吗呢谁哪]|什么|怎么|为何/],
  ['ja', /(か|かな|かしら|っけ|でしょう?|だろう?)$|なんで|どう|どこ|[何誰]/],
]);

/** Whether words without their punctuation look like a question. Subtitles often leave the mark out. */
export const asks = (words: string, language: string): boolean => QUESTIONS.get(language)?.test(words) ?? false;

/** Whether a cry is a yes or a no, which a translator may well put into words. */
export const replies = (cry: string): boolean => /[はへほ][ぁあー～]*いっ?|い[いえ]|うう?ん|おう|[嗯哦噢喔]/.test(cry);
