/** How a language without spaces between its words is punctuated in a corpus. */
export interface Punctuation {
  readonly comma: string;
  readonly dash: string;
  /** Between the parts of a foreign name. */
  readonly nameDot: string;
  /** Opening and closing, outer and then inner. */
  readonly quotes: string;
  /** What 『』 become where they are not inside other quotes. */
  readonly titleQuotes: string;
  /** Other pairs of marks that captions put around thought, narration or a voice on the telephone. */
  readonly captionQuotes: readonly string[];
  /** Matches a line break that surely ends a sentence, and so is a pause and not a wrap. */
  readonly pause: RegExp;
}

const PUNCTUATION: Record<string, Punctuation> = {
  zh: {
    comma: '，',
    dash: '——',
    nameDot: '·',
    quotes: '“”‘’',
    titleQuotes: '“”',
    captionQuotes: [],
    pause: /(?<=[吗呢吧啊呀哦嘛啦])\n/g,
  },
  ja: {
    comma: '、',
    dash: '―',
    nameDot: '・',
    quotes: '「」『』',
    titleQuotes: '『』',
    captionQuotes: ['《》', '〈〉', '＜＞'],
    pause:
      /(?<=[でま]す|ません|[でま]した|ください|[だわのすんいるたよ][よねぞ]|かしら|でしょう?|だろう?|(?:^|\s)(?:はい|うん|ああ|ええ|いや|ねえ|[あえ]っ))\n(?![かがけしとっねよのな])/g,
  },
};

export const punctuationOf = (code: string): Punctuation | undefined => PUNCTUATION[code.split('-')[0]];
