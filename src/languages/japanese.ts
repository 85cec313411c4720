import { countHan, HAN, JAPANESE, runsOfKana, showsChinese, SIMPLIFIED, TRADITIONAL, widen } from './han';
import { plain, type Language } from './profile';
import { hasKana, isForeignSentence, soundsChinese } from './strays';

/** Kana in brackets that is a remark: an adverb or a conjunction, or a phrase that ends as no noun's reading does. */
const REMARK = [
  '(?:おそらく|たぶん|きっと|もちろん|つまり|すなわち|ただし|しかし|あるいは|または|もしくは|および|たとえば|いわゆる|とくに|ちなみに|' +
    'といって|とはいえ|というか|という|どちらか|ほとんど|ほぼ|およそ|やはり|やっぱり|なぜか|まさか|ちょっと|とても|あくまで|いずれも)[ぁ-ヺー]*',
  'まだ|でも|すべて|いいえ|ええ',
  '[ぁ-ヺー]*(?:を[ぁ-ヺー]+|です|でした|ません|ました|だった|かった|だけど|[いるたす]けど|だが|[っし]たが|だろう|でしょう|かも|らしい|みたい|' +
    '[はがもゃ]ない|れない|のこと|のため|のよう|[だたい]よね|[ぁ-ヺー]{2}(?:など|のみ|ぐらい|くらい|だよ|だね|のはず))[がねよか]?',
].join('|');
const NO_REMARK = `(?![(（](?:${REMARK})[)）])`;

const AFTER_WORD =
  /(?<=[\p{sc=Han}\p{sc=Greek}〆ヶA-Za-zＡ-Ｚａ-ｚ\d０-９+＋%％）])(?:[(（][ぁ-ゖァ-ヺー・ ]+[)）]|[《[][ぁ-ゖー]+[》\]])/u;
/** After a word's ending, a reading ends as the word does: 扱い(あつかい). */
const AFTER_ENDING = /(?<=\p{sc=Han}([ぁ-ゖ]{1,3}))[(（][ぁ-ゖ]+\1[)）]/u;
/** Aozora Bunko's notation marks where the word starts. */
const WORD_START = /｜(?=[^｜《]{1,20}《)/u;
const READING = new RegExp(
  `(?=[(（《[])${NO_REMARK}(?:${AFTER_WORD.source}|${AFTER_ENDING.source})|${WORD_START.source}`,
  'gu',
);

/** A noun's particle, or a word that waits for its noun. After a verb, が, の and で may end a sentence. */
const LEADS_ON =
  /を|(?:[\p{sc=Han}ァ-ヺー々\w０-９Ａ-Ｚ」』]|さん|ちゃん|くん|たち|こと|[こそあど][れこ]|あなた|みんな|あたし)(?:[がのにはともへ]|[にでとへ][はもの]|から|まで|より)|[こそど]の|[こそあど]んな|という|ような|的な|[るたいうな]の[はがも]/u;
/** What no sentence starts with. */
const TRAILS =
  /[をゃゅょッャュョンー]|ん[だで]|[がのにはともかねよ](?!\p{L})|[でま]す(?!から|が)|でした|ください(?!\p{L})/u;
/** Between kanji, a lone one is most likely half of a word. */
const IN_WORD = /(?<=[ぁ-ゖ]\p{sc=Han})\n(?=\p{sc=Han}[ぁ-ゖ])/u;
const WRAP = new RegExp(`(?<=${LEADS_ON.source})\\n|\\n(?=${TRAILS.source})|${IN_WORD.source}`, 'gu');

/** Chinese may borrow one word of kana, or one Japanese kanji for a name, so these prove little. */
function claims(line: string): boolean {
  const runs = runsOfKana(line);
  if (runs > 1 || countHan(line, JAPANESE, SIMPLIFIED | TRADITIONAL) * 4 >= (line.length || 1)) return true;
  return runs === 1 && (!HAN.test(line) || (/[ぁ-ゖ]/.test(line) && !showsChinese(line)));
}

export const japanese: Language = {
  ...plain('ja'),
  spaced: false,
  claims,
  isStray: (line) => !hasKana(line) && (isForeignSentence(line) || soundsChinese(line)),
  usesHan: true,
  wordiness: 1.35,
  pace: { han: 1.5, kana: 0.83, other: 0.7 },
  weight: { han: 1.52, other: 0.82 },
  names: 'jp jpn jap 日 日文 日本语 日語 和文 日译'.split(' '),
  tags: ['jp', 'jpn', 'jap', 'rw', 'japanese', '日'],
  // As in Chinese, but a quotation followed by と or って is not the end.
  sentenceEnd: /(?<=[。｡！？!?][」』”’）)》]{0,2})(?![。｡！？!?｣」』”’）)》…～ー、，,➡→]|って|(?<!。)と[^てもにこ])/g,
  abbreviation: undefined,
  endings: [
    [
      'final',
      /(?:[よねわぞぜさかだす]|[んたるなす]の|[だるいかよた]な|なあ|ろう?|ょう?|[ませ]ん|さい|しら|っけ|じゃん)$/u,
    ],
    ['linking', /(?:[てでしばどく]|から|[たな]ら|のに|[てで]も|[すだた]が|ながら|とか)$/u],
    ['open', /(?:[がをにのはともへな]|より|という|的)$/u],
    ['final', /[たるいうくつむぶ]$/u],
  ],
  question: /(か|かな|かしら|っけ|でしょう?|だろう?)$|なんで|どう|どこ|[何誰]/,
  tidy: widen,
  credit:
    /^(?:(?:日本語)?(?:字幕(?:翻訳|制作|監修)?|翻訳)|作詞|作曲|編曲|歌|唄) ?[:：]|^(?:日本語字幕|字幕翻訳)\s[^ぁ-ゖ]+$/,
  note: /^[（(]?(?:(?:訳注|注釈?)[:：]|※)/,
  reading: READING,
  punctuation: {
    comma: '、',
    dash: '―',
    nameDot: '・',
    quotes: '「」『』',
    titleQuotes: '『』',
    captionQuotes: ['《》', '〈〉', '＜＞'],
    wrap: WRAP,
  },
  captions: {
    label:
      /^【[^【】]{1,10}】(?=.)|^(?![\d０-９]+[:：][\d０-９])[\p{L}\p{N}・＆&]{1,10}(?<!\p{sc=Han}[はがを])(?:：|:(?![!-~]))/u,
    wrappers: {
      open: /[《〈\u2329⟨«＜｟⦅⸨〖]|\(\(|（（|^<|(?<=[\s)）])</gm,
      close: /[》〉\u232a⟩»＞｠⦆⸩〗]|\)\)|））|>(?=[\s➡→]|$)/gm,
    },
    continuation: /[―⸺—─]{1,4}(?=[」』”]?$)/gm,
    speech: /(?:[よねかなだのぞわさ]|[でま]す|ない|[っしい]た|[てで]る|[ろよこ]う)$/,
    sound:
      /(?:[音声曲歌]|音楽|息|息遣い|笑い?|泣き?|拍手|悲鳴|[せ咳]き?(?:払|ばら)い|あくび|くしゃみ|めき|チャイム|ノック|ベル|BGM|ＢＧＭ)$/,
  },
};
