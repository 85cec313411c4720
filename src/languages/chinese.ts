import { Converter } from 'opencc-js/t2cn';
import { countHan, HAN_SENTENCE_END, JAPANESE, KANA, SIMPLIFIED, TRADITIONAL, widen } from './han';
import { plain, type Language } from './profile';

/** Function words whose characters Japanese also has, but hardly uses. */
const GRAMMAR =
  /[這們麼嗎呢吧啊呀哦喔嘛咦哈哪妳您沒么很]|[我他][的是也不就都要在]|不[是要會能]|[就也都還]是|[好來去到]了/g;
const QUOTED = /[「『“"（(][^「『“"（(」』”）)]*[」』”"）)]/g;
const ROLE =
  '(?:翻[译譯]|校[对對]|[时時][间間]?[轴軸]|[压壓]制|[压壓]製|[后後]期|特效|片源|日[听聽字]|[听聽][译譯写寫]|[监監][制製]|[润潤]色|繁化|分流|字幕|[制製]作)';

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function claims(line: string): boolean {
  const own = KANA.test(line) ? line.replace(QUOTED, '') : line;
  const kana = count(own, /[ぁ-ゖァ-ヺｦ-ﾝ]/g);
  const evidence = countHan(own, SIMPLIFIED | TRADITIONAL, JAPANESE) + count(own, GRAMMAR);
  return kana ? evidence > 1 && evidence >= kana : evidence > 0;
}

let toSimplified: ((text: string) => string) | undefined;

/** Where the converter's tables and the mainland's usage differ. */
const MENDS: Record<string, string> = {
  妳: '你',
  牠: '它',
  甚么: '什么',
  原着: '原著',
  土着: '土著',
  卓着: '卓著',
  著名字: '着名字',
  著作业: '着作业',
};
const MEND = new RegExp(Object.keys(MENDS).join('|'), 'g');

export const chinese: Language = {
  ...plain('zh'),
  spaced: false,
  claims,
  tags: ['cn', 'ch', 'chs', 'cht', 'chi', 'zho', 'sc', 'tc', 'zw', 'gb', 'big5', 'chinese', '中', '简', '繁', '簡'],
  sentenceEnd: HAN_SENTENCE_END,
  abbreviation: undefined,
  tidy: widen,
  otherScript: {
    evidence: (text) => countHan(text, TRADITIONAL, SIMPLIFIED) - countHan(text, SIMPLIFIED, TRADITIONAL),
    convert(text) {
      toSimplified ??= Converter({ from: 'tw', to: 'cn' });
      return toSimplified(text).replace(MEND, (found) => MENDS[found]);
    },
  },
  credit: new RegExp(
    `(?:^|[\\s/|·&【])(?:字幕|中文|日文)?${ROLE}(?:[/&、]${ROLE}){0,5} ?[:：】]|(?:^|\\s)${ROLE}\\s+\\S{1,20}\\s+${ROLE}\\s|` +
      '本字幕|字幕[组組社].{0,12}(?:[制製]作|出品|招募|[荣榮][誉譽])|[仅僅]供.{0,10}(?:交流|[学學][习習]|[试試]看)|(?:QQ?|交流|招募)群 ?[:：\\d]',
  ),
  note: /^[（(【[]?(?:(?:[译譯]者?|[备備])?[注註][释釋解]?\d?\s?[:：]|※|P\.?S\.?[:：])/i,
  captions: {
    speech: /[我你妳您]|[吗嗎呢吧啊呀哦嘛了]$/,
    sound: /(?:[声聲音乐樂响響笑哭泣]|[叹嘆][气氣息]|咳嗽|尖叫|喘[气氣息]|[欢歡]呼|鼓掌)$/,
  },
};
