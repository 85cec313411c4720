import { countHan, JAPANESE, KANA, SIMPLIFIED, TRADITIONAL, widen } from './han';
import { plain, type Language } from './profile';

export const japanese: Language = {
  ...plain('ja'),
  spaced: false,
  // Chinese text borrows a Japanese kanji for a name, so one in a long line proves nothing.
  claims: (line) => KANA.test(line) || countHan(line, JAPANESE, SIMPLIFIED | TRADITIONAL) * 4 >= (line.length || 1),
  tags: ['jp', 'jpn', 'jap', 'rw', 'japanese', '日'],
  // As in Chinese, but a quotation followed by と or って is not the end.
  sentenceEnd: /(?<=[。｡！？!?][」』”’）)》]{0,2})(?![。｡！？!?｣」』”’）)》…～ー、，,➡→]|って|(?<!。)と[^てもにこ])/g,
  abbreviation: undefined,
  tidy: widen,
  credit: /^(?:日本語)?(?:字幕(?:翻訳|制作|監修)?|翻訳) ?[:：]/,
  note: /^[（(]?(?:(?:訳注|注釈?)[:：]|※)/,
  reading:
    /(?<=[\p{sc=Han}〆ヶA-Za-zＡ-Ｚａ-ｚ\d０-９＋）])(?:\([ぁ-ゖァ-ヺー・ ]+\)|（[ぁ-ゖァ-ヺー・ ]+）|《[ぁ-ゖー]+》)/gu,
  captions: {
    label: /^【[^【】]{1,10}】(?=.)|^(?![\d０-９]+[:：][\d０-９])[\p{L}\p{N}・＆&]{1,10}(?:：|:(?![!-~]))/u,
    wrappers: { open: /[《〈＜｟⦅]|\(\(|（（|^<|(?<=\s)</gm, close: /[》〉＞｠⦆]|\)\)|））|>(?=[\s➡→]|$)/gm },
    continuation: /[―⸺—─]{1,4}$/,
    speech: /(?:[よねかなだのぞわさ]|[でま]す|ない|[っしい]た|[てで]る|[ろよこ]う)$/,
    sound:
      /(?:[音声曲歌]|音楽|息|息遣い|笑い?|泣き?|拍手|悲鳴|[せ咳]き?(?:払|ばら)い|あくび|くしゃみ|めき|チャイム|ノック|ベル|BGM|ＢＧＭ)$/,
  },
};
