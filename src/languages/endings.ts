// What the end of a line says about whether its sentence goes on, in texts that may have no punctuation.

/** `open` needs more words, `linking` may have more, and `final` closes a sentence. */
export type Ending = 'open' | 'linking' | 'final';

const ENDINGS = new Map<string, readonly (readonly [Ending, RegExp])[]>([
  [
    'ja',
    [
      [
        'final',
        /(?:[よねわぞぜさかだす]|[んたるなす]の|[だるいかよた]な|なあ|ろう?|ょう?|[ませ]ん|さい|しら|っけ|じゃん)$/u,
      ],
      ['linking', /(?:[てでしばどく]|から|[たな]ら|のに|[てで]も|[すだた]が|ながら|とか)$/u],
      ['open', /(?:[がをにのはともへな]|より|という|的)$/u],
      ['final', /[たるいうくつむぶ]$/u],
    ],
  ],
  [
    'zh',
    [
      ['final', /[了吧呢吗啊呀哦嘛啦么]$/u],
      ['linking', /(?:的话|时候|时|之后|以后|来说|之前|[，、,])$/u],
      ['open', /(?:[是和把被在与]|因为|所以|但是|可是|不过|而且|然后)$/u],
    ],
  ],
]);

/** `words` is a line without its closing punctuation. */
export const endingOf = (words: string, language: string): Ending | undefined =>
  ENDINGS.get(language)?.find(([, pattern]) => pattern.test(words))?.[0];

const CRY =
  /^(?:[あいうえおはひふへほわんぁぃぅぇぉっアイウエオハヒフヘホワンァィゥェォッー啊哦噢喔嗯诶欸哎唉咦哈呵嘿哼呼哇呀呜唔呃嗷]|[くぐきぎクグキギ][ゃャっッうウ]|\b(?:[aeou]+h+|h[aeu]h?|hm+|um+|wow)\b|\P{L})+$/iu;

/** Whether the text is only a cry, a laugh or a grunt, which translators often leave out. */
export const isCry = (text: string): boolean => text.length < 24 && CRY.test(text);
