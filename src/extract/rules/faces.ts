// Kaomoji, such as ヽ(^▽^)ノ. They show a feeling, and nobody says them.
const INSIDE = '[^（()）]';
/** Eyes, mouths and sweat. Widening makes a combining mark of the eye ﾟ. */
const FEATURE = '[\u309a´`｀＾^°・;≧≦<>*=_＿ω∀дД▽◡ಠ]';
const TWO_FEATURES = `(?=(?:${INSIDE}{0,6}${FEATURE}){2})`;
/** One kana or Han character may be a mouth. More are words, and Latin letters or digits are a formula. */
const NO_WORDS = `(?!(?:${INSIDE}{0,11}[ぁ-ゖァ-ヺ一-鿿]){2})`;
const HEAD = `[（(]${TWO_FEATURES}${NO_WORDS}[^（()）A-Za-z\\d]{3,12}[）)]`;
const LEFT_ARM = String.raw`[ヽΣ＼\\]|(?<![A-Za-z])o`;
const RIGHT_ARM = '[ノ／/σoq](?![ァ-ーA-Za-z])|[人メ](?=[（(])';

export const FACE = new RegExp(`(?:${LEFT_ARM})?${HEAD}(?:${RIGHT_ARM})?`, 'gu');
