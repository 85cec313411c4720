// Text copied from a PDF often has a radical, such as U+2F08, in place of the character that looks the same.

export const RADICALS = /[\u2e80-\u2fd5]/g;

/** Each radical that NFKC leaves alone, then its character, from Unicode's EquivalentUnifiedIdeograph.txt. */
const SUPPLEMENT =
  '⺁厂⺂乛⺃乚⺄乙⺅亻⺆冂⺈刀⺉刂⺊卜⺌小⺍小⺎兀⺏尣⺐尢⺒巳⺓幺⺔彑⺖忄⺗心⺘扌⺙攵⺛旡⺜日⺝月⺞歺⺟母⺠民⺡氵⺢氺⺣灬⺤爫⺥爫⺦丬⺧牛⺨犭⺩王⺫目⺬示⺭礻⺯糹⺰纟⺱罓⺲罒⺴冗⺶羊⺹耂⺺肀⺻聿⺼肉⺾艹⺿艹⻀艹' +
  '⻁虎⻂衤⻃覀⻄西⻅见⻆角⻈讠⻉贝⻋车⻌辶⻍辶⻎辶⻏邑⻐钅⻑長⻒镸⻓长⻔门⻖阝⻗雨⻘青⻙韦⻚页⻛风⻜飞⻝食⻟飠⻠饣⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻱龜⻲亀⻳龟';

/** Kangxi radicals stand for old forms, which fonts draw as today's. */
const JAPANESE_FORMS: Record<string, string> = { 戶: '戸', 黑: '黒', 黃: '黄' };

export function ideographOf(radical: string, language?: string): string {
  const at = SUPPLEMENT.indexOf(radical);
  const ideograph = at % 2 === 0 ? SUPPLEMENT[at + 1] : radical.normalize('NFKC').replace('靑', '青');
  return (language === 'ja' && JAPANESE_FORMS[ideograph]) || ideograph;
}
