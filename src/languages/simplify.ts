// Traditional Chinese to simplified. OpenCC does the work, but for the places where it and the mainland's usage differ.
import { Converter } from 'opencc-js/t2cn';

const MENDS: Record<string, string> = {
  妳: '你',
  牠: '它',
  衞: '卫',
  䌷: '紬',
  甚么: '什么',
  什幺: '什么',
  怎幺: '怎么',
  这幺: '这么',
  那幺: '那么',
  多幺: '多么',
};
const MEND = new RegExp(Object.keys(MENDS).join('|'), 'g');

/** Verbs that often take the particle 著. */
const VERB = '[看拿寫帶跟隨等抱背揹穿戴掛貼印刻念唸叫喊想盯望對向朝頂打靠守握提捧留藏放擺做忙趕欣賞翻讀接]';
const END = '(?=[的者是》」]|\\P{L}|$)';
/** 著 is nearly always the particle 着. It stays only in the words where it means a book, or famous. */
const BOOK = new RegExp(
  [
    '著(?=名(?:的|字典)|[稱称]|述|書立|作權|有《)',
    `(?<!${VERB})著(?=名(?![字單片牌冊叫為])|作(?![業戰品用為者文])|者)`,
    '(?<=(?<![還草])原|(?<![署報簽點匿聞])名|(?<![凸突彰])[顯显]|(?<![泥塵])土|[巨鉅卓昭拙])著',
    `(?<=[編專遺譯所]|(?<![談討議爭評辯])論|(?<![配混結融符適迎組集聚貼])合)著${END}`,
    '(?<=見微知)著',
  ].join('|'),
  'u',
);

/** What follows a surname, perhaps after the rest of the name. */
const TITLE =
  '(?:同[學学]|[學学][長长姐姊弟妹]|前[輩辈]|老[師师]|先生|小姐|女士|夫人|太太|大人|教[授練练]|博士|[醫医][生師师]|警[官部]|[選选]手|[隊队部社會会所課课科組组店班校院][長长]|[君桑氏]|[醬酱](?![油料汁]))';
/** The neighbours with which 乾 means dry, or is a careless converter's 干. */
const DRIED = '[餅饼擦曬晒烘吹晾風风喝吸榨擰拧抹烤流哭舔抽瀝沥肉魚鱼果菜萄豆筍笋口舌喉很太不沒没未能才若相樹树骨]';
const DRY =
  '[乾淨净杯脆燥涸枯旱癟瘪渴咳嘔呕笑等瞪著着了的得掉透巴爽冷糧粮貨货柴草果菜麵飯肉酒冰洗電濕爹媽爸娘兒女哥姐弟妹物屍布裂澀啥嘛嗎什甚活過过完擾涉預部事勁架一個这這那]';
const GIVEN_NAME = `(?!${DRY})\\p{sc=Han}`;
const STARTS = '(?<=^|\\P{L}|我是|[叫姓])';
/** Characters that simplified Chinese keeps in names, though not in words. */
const NAME = new RegExp(
  [
    `(?<!${DRIED})乾(?=${TITLE})`,
    `${STARTS}乾(?=(?:${GIVEN_NAME}){1,3}${TITLE}|${GIVEN_NAME}[郎治子美太介助也哉司人斗平樹彥雄夫男二]|家|[和跟與]|[他她][們是也的])`,
    // Called by name, or giving it.
    `(?<=^|\\P{L})乾(?=[ ，、,]+[你妳我])|(?<=我是|[叫姓小阿])乾(?!\\p{L})`,
    '(?<=[李高王]承)乾',
    `(?<=^|\\P{L}|[姓小阿])徵(?=${TITLE})|(?<=姓)[於釐](?!\\p{L})|(?<=宮商角)徵`,
  ].join('|'),
  'gu',
);

let openCc: ((text: string) => string) | undefined;

function convertPart(text: string): string {
  openCc ??= Converter({ from: 'tw', to: 'cn' });
  return openCc(text).replace(MEND, (found) => MENDS[found]);
}

/** Releases with no text point into what this gives, so it must never change. */
export function simplifyWords(text: string): string {
  if (!text.includes('著')) return convertPart(text);
  return text
    .split(BOOK)
    .map((part) => convertPart(part.replaceAll('著', '着')))
    .join('著');
}

export function simplify(text: string): string {
  if (!/[乾徵於釐]/.test(text)) return simplifyWords(text);
  let [result, from] = ['', 0];
  for (const { 0: kept, index } of text.matchAll(NAME)) {
    result += simplifyWords(text.slice(from, index)) + kept;
    from = index + 1;
  }
  return result + simplifyWords(text.slice(from));
}
