import type { Message } from '../base/message';

/** Why an event was set aside, by the name of the rule that did it. */
export const REASONS = {
  comment: { en: 'Commented out in the file', zh: '在文件中已被注释掉', ja: 'ファイル内でコメントアウトされている' },
  generated: {
    en: 'Karaoke effect of a line that is kept whole',
    zh: '卡拉 OK 特效，整句歌词已另行保留',
    ja: 'カラオケ効果（元の歌詞は別に保持）',
  },
  drawing: { en: 'A drawing', zh: '矢量绘图', ja: '図形' },
  overlong: { en: 'Too long for any screen', zh: '长得无法在屏幕上显示', ja: '画面に収まらない長さ' },
  karaoke: {
    en: 'Piece of a line that was put together again',
    zh: '逐字特效，已拼回整句',
    ja: '一文字ずつの断片（一行に復元済み）',
  },
  hidden: { en: 'Fully transparent, so never seen', zh: '完全透明，不会显示', ja: '完全に透明で表示されない' },
  scrambled: {
    en: 'Karaoke that could not be put together with confidence',
    zh: '逐字特效，无法可靠地拼回整句',
    ja: '確実には復元できないカラオケ',
  },
  garbled: { en: 'Garbled by a wrong encoding', zh: '编码错误造成的乱码', ja: '文字化けしている' },
  continued: {
    en: 'The line before it, still on the screen',
    zh: '上一条字幕的延续显示',
    ja: '直前の字幕がそのまま続いたもの',
  },
  growing: {
    en: 'A step of a line that appears bit by bit',
    zh: '逐步显示的句子中的一步',
    ja: '少しずつ表示される行の途中段階',
  },
  word: { en: 'A word that was joined to its line', zh: '已并入整句的单词', ja: '一行にまとめた単語' },
  row: { en: 'A row that was joined to its caption', zh: '已并入整条字幕的一行', ja: '一つの字幕にまとめた行' },
  divider: { en: 'A divider between parts of the file', zh: '文件中的分隔线', ja: 'ファイル内の区切り線' },
  empty: { en: 'No text', zh: '没有文字', ja: 'テキストなし' },
  'never-shown': {
    en: 'Ends as it starts, so is never shown',
    zh: '时长为零，不会显示',
    ja: '長さがゼロで表示されない',
  },
  rolled: {
    en: 'Only repeats the rows before it',
    zh: '滚动显示时重复的上一行',
    ja: 'ロールアップで繰り返された前の行',
  },
  frame: { en: 'Another frame of the same text', zh: '同一文字的逐帧重复', ja: '同じテキストのコマ送り' },
  'chosen-style': { en: 'You set its style aside', zh: '你搁置了它的样式', ja: 'スタイルを対象外に指定済み' },
  'style-name': {
    en: 'Its style is not named for speech',
    zh: '样式名表明它不是对白',
    ja: 'スタイル名がせりふ以外を示す',
  },
  scrolling: { en: 'Scrolls across the screen', zh: '滚动字幕', ja: '画面を流れるテキスト' },
  credit: { en: 'Reads as a subtitler’s credit', zh: '内容像制作人员信息', ja: '字幕制作者のクレジットと思われる' },
  layer: { en: 'Another layer of the same text', zh: '同一文字的另一图层', ja: '同じテキストの別レイヤー' },
  'second-script': {
    en: 'The file also has it in simplified characters',
    zh: '文件中另有简体版本',
    ja: '同じファイルに簡体字版がある',
  },
  romaji: { en: 'Japanese in Latin letters', zh: '罗马音', ja: 'ローマ字表記' },
  'small-kana': { en: 'Small kana over a line', zh: '标注读音的小号假名', ja: 'ルビと思われる小さな仮名' },
  note: { en: 'Reads as a translator’s note', zh: '内容像译注', ja: '訳注と思われる' },
  drawn: { en: 'Placed or timed like a sign', zh: '位置或时间像屏幕文字', ja: '配置や表示時間が画面内の文字らしい' },
  sound: { en: 'Only a sound, a label or a mark', zh: '只有音效、说话人或符号', ja: '効果音・話者名・記号のみ' },
  furniture: {
    en: 'The page’s menu, header or footer',
    zh: '网页的菜单、页眉或页脚',
    ja: 'ページのメニュー・ヘッダー・フッター',
  },
  wordless: { en: 'No words', zh: '没有词语', ja: '語を含まない' },
} satisfies Record<string, Message>;

export type RuleName = keyof typeof REASONS;
