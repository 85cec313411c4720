import { HAN_SENTENCE_END, KANA, runsOfKana, showsChinese, traditionalLead, widen } from './han';
import { plain, type Language } from './profile';
import { simplify, simplifyWords } from './simplify';
import { hasKana, isForeignSentence, isRichInKana } from './strays';

const QUOTED = /[「『“"（(][^「『“"（(」』”）)]*[」』”"）)]/g;
const ROLE =
  '(?:翻[译譯]|校[对對]|[时時][间間]?[轴軸]|[压壓]制|[压壓]製|[后後]期|特效|片源|日[听聽字]|[听聽][译譯写寫]|[监監][制製]|[润潤]色|繁化|分流|字幕|[制製]作|作[词詞曲]|[编編]曲)';

/** Chinese quotes kana a word at a time, where Japanese is laced with it. */
function claims(line: string): boolean {
  if (!showsChinese(line)) return false;
  if (!KANA.test(line)) return true;
  const own = line.replace(QUOTED, '');
  return showsChinese(own, Math.max(2 * runsOfKana(own), 1));
}

export const chinese: Language = {
  ...plain('zh'),
  spaced: false,
  claims,
  isStray: (line) => (hasKana(line) ? isRichInKana(line) : isForeignSentence(line)),
  usesHan: true,
  wordiness: 1,
  pace: { han: 1, kana: 1, other: 0.5 },
  names: 'cn chs cht chi zho zhs sc tc ch 中 中文 汉语 漢語 中国语 中國語 简体 簡體 繁体 繁體 简中 繁中 中译'.split(
    ' ',
  ),
  tags: ['cn', 'ch', 'chs', 'cht', 'chi', 'zho', 'sc', 'tc', 'zw', 'gb', 'big5', 'chinese', '中', '简', '繁', '簡'],
  sentenceEnd: HAN_SENTENCE_END,
  abbreviation: undefined,
  endings: [
    ['final', /[了吧呢吗啊呀哦嘛啦么]$/u],
    ['linking', /(?:的话|时候|时|之后|以后|来说|之前|[，、,])$/u],
    ['open', /(?:[是和把被在与]|因为|所以|但是|可是|不过|而且|然后)$/u],
  ],
  question: /[吗呢谁哪]|什么|怎么|为何/,
  tidy: widen,
  otherScript: { evidence: traditionalLead, convert: simplify, convertWords: simplifyWords },
  credit: new RegExp(
    `(?:^|[\\s/|·&【])(?:字幕|中文|日文)?${ROLE}(?:[/&、]${ROLE}){0,5} ?[:：】]|(?:^|\\s)${ROLE}[\\s/]+\\S{1,20}\\s+${ROLE}[\\s/]|` +
      '^\\S{1,12}字幕[组組社](?:\\s[ -~]+)?$|[严嚴禁勿].{0,4}商[业業]用途|下[载載][后後].{0,8}[删刪]除|[访訪][问問] ?(?:www\\.|https?:)|' +
      '^(?:[词詞曲]|演唱|原唱|歌手|混音|和[声聲]|[母录錄][带帶音]|[制製]作人|歌[词詞](?:[制製]作|翻[译譯])) ?[:：]|本字幕|字幕[组組社].{0,12}(?:[制製]作|出品|招募|[荣榮][誉譽])|[仅僅]供.{0,10}(?:交流|[学學][习習]|[试試]看)|(?:QQ?|交流|招募)群 ?[:：\\d]',
  ),
  note: /^[（(【[*＊]?(?:(?:[译譯]者?|[备備])?[注註][释釋解]?\d?\s?[:：]|[译譯]者?[注註]\s|※|P\.?S\.?[:：])/i,
  // A word's Japanese form, its zhuyin, or its pinyin with tones. In quotation marks, the reading is what is spoken of.
  reading:
    /(?<=\p{sc=Han})[(（](?:[ぁ-ゖァ-ヺー・]+|[ㄅ-ㄩˊˇˋ˙ ]+|(?=[a-z ]*[āǎēěīǐōǒūǔǖǘǚǜàèìòù])[a-zà-ǜ ]+)[)）](?![」』”])/gu,
  punctuation: {
    comma: '，',
    dash: '——',
    nameDot: '·',
    quotes: '“”‘’',
    titleQuotes: '“”',
    captionQuotes: [],
    // After a full line, or beside a word that cannot stand at a sentence's edge.
    wrap: /(?<=\p{sc=Han}{12}(?<![吗呢吧啊呀哦嘛啦了的])|[把被与从于和])\n|\n(?=[的着们吗呢吧](?!确|急))/gu,
  },
  captions: {
    speech: /[我你妳您]|[吗嗎呢吧啊呀哦嘛了]$/,
    sound: /(?:[声聲音乐樂响響笑哭泣]|[叹嘆][气氣息]|咳嗽|尖叫|喘[气氣息]|[欢歡]呼|鼓掌)$/,
  },
};
