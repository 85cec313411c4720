// Function words and everyday expressions, which translations share without sharing a character. Written from general
// knowledge of the languages, and not drawn from any corpus.
import { byUnit, unitTest } from '../base/text';
import { matchKey } from './pairs';

const LANGUAGES = ['zh', 'ja', 'en'];

/** One meaning a line, with its forms in each language. `^` and `$` tie a form to the start or end of a phrase. */
const TABLE = `
我 本人 人家 | 私 わたし あたし 僕 ぼく 俺 おれ わし ^うち わたくし | i me my
我们 咱们 | 私たち 私達 あたしたち 僕たち 僕ら 俺たち 俺達 俺ら 我々 うちら | we us our
你 妳 您 | あなた あんた 君 きみ お前 おまえ 貴様 てめえ | you your
你们 | あなたたち あんたたち 君たち お前ら お前たち あんたら |
他 她 家伙 | 彼 あいつ こいつ そいつ やつ 奴 あの子 この子 あの人 | he she him her his
们 | たち 達 ら$ 我々 | they them their we
大家 各位 所有人 | みんな 皆 みなさん 全員 | everyone everybody
这 | これ この こんな こう こいつ | this these
那 | それ その あれ あの そんな あんな | that those
这里 这边 这儿 | ここ こっち こちら | here
那里 那边 那儿 | そこ そっち あっち 向こう |
这样 那样 这种 那种 这么 那么 | こんな そんな あんな こういう そういう こうして このまま | such
什么 啥 | 何 なに なんだ なんの どんな どういう | what
谁 | 誰 だれ どなた | who
哪 | どこ どれ どの どっち どちら | where which
为什么 为何 干嘛 怎么 为啥 | なぜ 何故 なんで 何で どうして | why
怎么 如何 怎样 | どう いかが | how
怎么了 怎么回事 | どうした どうしました どうかし 何だ なんだ どういうこと |
怎么办 如何是好 | どうしよう どうする どうすれば どうしたら |
什么时候 何时 不知不觉 | いつ | when
多少 几 | いくら いくつ どれくらい どれだけ |
不 没 别 无 未 | ない ません なかっ なく ず ねえ$ なきゃ ぬ$ | not no never don't can't didn't
但 可是 不过 然而 虽然 却 | でも けど けれど しかし だが ですが ^ただ | but however although
所以 因此 因为 | だから ですから ので から$ なので だって | because therefore so
如果 要是 的话 假如 只要 若 | もし たら なら れば えば けば | if
就算 即使 哪怕 无论 不管 即便 | ても たとえ それでも としても | even
明明 | のに くせに |
而且 还有 另外 并且 再说 | それに しかも ^あと それと それから おまけに | also besides
然后 接着 于是 之后 | そして それから それで ^で$ そしたら あとで | then
那就 那么 ^那 | じゃあ ^じゃ ^では それじゃ ^なら それでは だったら |
还是 或者 或 | それとも または あるいは | or
和 跟 与 一起 | 一緒 いっしょ | together with
也 | も | too also
只 而已 光 | だけ しか ただ ばかり のみ | only just
还 仍 | まだ | still yet
已经 | もう すでに | already
又 再 | また もう一度 もう一回 | again
更 再 | もっと さらに より ほうが 方が | more
一直 总是 平时 永远 | ずっと いつも ふだん | always
有点 稍微 一下 一点 有些 | ちょっと 少し すこし | little bit
非常 很 好 太 超 挺 相当 | とても すごく かなり すぎ めっちゃ なかなか 結構 ずいぶん | very
很多 好多 许多 各种 | たくさん いっぱい いろいろ いろんな | many
全部 所有 一切 都 | 全部 すべて 全て | all every
完全 根本 一点也 | 全然 ぜんぜん まったく 全く |
真的 真是 | 本当 ほんと まじ | really
果然 还是 | やっぱ やはり |
不愧 再怎么 | さすが |
当然 | もちろん 当たり前 | course
一定 肯定 绝对 | きっと 必ず 絶対 はず | must surely
大概 可能 也许 或许 说不定 应该 | たぶん 多分 かも おそらく だろう でしょう はず | maybe perhaps probably may
难道 该不会 莫非 没想到 不会吧 | まさか もしかして ひょっとして |
好像 似乎 像 看来 感觉 | みたい ような ように ようだ らしい まるで っぽい どうやら なんか 気がする | like seems
原来 这样啊 是吗 | なるほど そうか そっか そうなん そうですか |
话说 说起来 对了 | ところで そういえば ていうか てか そうだ それより それにしても |
总之 | とにかく とりあえず ともかく | anyway
也就是说 就是说 | つまり ってことは ということは |
其实 | 実は | actually
比如 例如 之类 什么的 | 例えば たとえば とか なんて など | example
终于 总算 | やっと ようやく ついに | finally
难得 好不容易 特意 | せっかく わざわざ |
反正 毕竟 | どうせ だって |
到底 究竟 | 一体 いったい |
好好 认真 | ちゃんと しっかり きちんと |
马上 立刻 很快 快 赶紧 | すぐ 早く はやく さっさと 急い | soon hurry
差不多 该 | そろそろ |
刚才 刚刚 | さっき 先ほど |
现在 | 今 いま | now
以后 今后 接下来 下次 | これから 今度 次 | next
今天 | 今日 きょう | today
明天 | 明日 あした | tomorrow
昨天 | 昨日 きのう | yesterday
时候 | とき 時 ころ 頃 |
为了 | ため |
想 希望 | たい ほしい 欲しい | want
觉得 认为 以为 想 | 思 考え | think thought
知道 明白 懂 了解 | 分か わか 知っ 知ら | know understand
说 讲 告诉 | 言 話 教え | say said tell
看 | 見 | see look
听 问 | 聞 聴 | hear listen ask
去 走 | 行 | go
回 | 帰 戻 | back
吃 | 食べ 食 | eat
等 | 待 | wait
做 干 | やる やっ やり 作 |
给 | くれ あげ ちょうだい | give
能 可以 会 | でき 出来 られる | can
必须 得 | なきゃ なければ ないと なくちゃ | must
请 拜托 麻烦 求 | ください 下さい お願い 頼 どうぞ | please
吧 | だろ でしょ ましょ よう$ こう$ ろう$ |
吗 么$ 呢 | か$ の$ かな$ かしら っけ |
谢 | ありがと どうも さんきゅ | thank thanks
对不起 抱歉 不好意思 | ごめん すみません すいません すまな すまん 悪い 申し訳 失礼 | sorry excuse
没事 没关系 没问题 不要紧 还好 | 大丈夫 平気 なんでもない 何でもない | okay fine
你好 早上好 早安 ^早$ 晚上好 | こんにちは おはよ こんばんは | hello morning
再见 拜拜 明天见 晚安 | さよなら さようなら またね じゃあね ばいばい じゃあな おやすみ | bye goodbye
回来了 欢迎 | ただいま おかえり お帰り いらっしゃい ようこそ | welcome
开动 吃饱 款待 | いただきます ごちそうさま |
指教 关照 | よろしく |
辛苦 | お疲れ おつかれ ご苦労 |
恭喜 快乐 | おめでと | congratulations
加油 努力 | 頑張 がんば |
太好了 好耶 | よかった 良かった やった |
好 可以 行 | いい よし 良 | good
厉害 好棒 太棒 | すごい すげ 凄 すてき 素敵 | great amazing
不行 不可以 不能 不要 | だめ 駄目 無理 いけない やめ やだ 嫌 |
不是 不对 错 | 違 ちが じゃない じゃなく ではな |
糟 不妙 完了 | やば まずい しまった 大変 |
可恶 该死 混蛋 | くそ ちくしょう | damn
笨蛋 白痴 傻 蠢 | ばか 馬鹿 あほ | idiot stupid
骗 谎 不会吧 假的 | うそ 嘘 | lie
吵 烦 闭嘴 啰嗦 | うるさ うっさ 黙 |
没办法 | しかたな 仕方 しょうがな |
喜欢 | 好き | love
开心 高兴 快乐 期待 | 楽し 嬉し うれし | happy
可爱 | かわい 可愛 | cute
有趣 有意思 | 面白 おもしろ | interesting
好吃 美味 | おいし うまい 美味 | delicious
奇怪 | 変 おかし | strange
妈 母亲 | 母 まま$ | mother mom
爸 父亲 | 父 ぱぱ | father dad
哥 | 兄 | brother
朋友 伙伴 | 友 仲間 | friend
孩子 | 子 | child children
老师 | 先生 | teacher
学姐 学长 前辈 | 先輩 |
先生 小姐 同学 | さん 君 くん | mr miss
小 酱 | ちゃん |
大人 | 様 さま |
东西 事 | もの 物 こと | thing
^是$ ^好$ ^好的 是的 ^嗯 ^对$ 是啊 没错 | ^はい ^うん ^ええ$ ^ああ ^そう$ そうだ そうです そうね そうよ | yes yeah
^不$ 没有$ 不是$ 不用 没什么 | ^いや ^いえ ^いいえ ^ううん 別に |
^诶 ^欸 ^咦 ^哎 ^啥$ 什么$ | ^え$ ^えっ ^えー ^ええ ^あれ$ ^へ$ ^へっ ^は$ ^はあ ^ん$ ^あら | huh
^啊 ^哦 ^噢 ^哇 ^呀 | ^あ$ ^あっ ^ああ ^あー ^お$ ^おっ ^おお ^わ$ ^わあ ^うわ | oh ah wow
^喂 我说$ ^呐 | ^おい ^おーい ^ねえ ^ねぇ ^なあ もしもし ちょっと$ | hey
那个$ 这个$ | ^あの$ ^あのー えっと えーと ええと ^その$ ^あのさ ^あのね | um well
^来 你看 | ^ほら ^さあ ^さて |
真是的 | ^もう$ ^もー まったく ^ったく |
`;

const MEANINGS = TABLE.trim()
  .split('\n')
  .map((line) => line.split('|').map((forms) => forms.split(' ').filter(Boolean)));

/** Meanings are numbered from 0 up to this. */
export const FUNCTION_MEANINGS = MEANINGS.length;

export const haveFunctionWords = (languages: readonly string[]): boolean =>
  languages.every((language) => LANGUAGES.includes(language));

interface Form {
  readonly meaning: number;
  readonly opens: boolean;
  readonly closes: boolean;
}

/** A trie: the forms that end here, and the ways on by their next unit. */
interface Branch {
  readonly forms: Form[];
  readonly next: Map<number, Branch>;
}

interface Lexicon {
  readonly root: Branch;
  readonly fold: (code: number) => number;
}

/** Katakana as hiragana, and a wave dash as the long vowel that it stands for. */
const keyOf = (text: string, language: string): string =>
  matchKey(text, language).replace(/[ァ-ヶ~〜’]/g, (mark) =>
    mark === '’' ? "'" : /[~〜]/.test(mark) ? 'ー' : String.fromCharCode(mark.charCodeAt(0) - 0x60),
  );

function lexiconOf(language: string): Lexicon {
  const fold = byUnit((unit) => keyOf(unit, language).charCodeAt(0));
  const root: Branch = { forms: [], next: new Map() };
  const whole = language === 'en';
  MEANINGS.forEach((columns, meaning) => {
    for (const written of columns[LANGUAGES.indexOf(language)] ?? []) {
      let branch = root;
      for (const unit of written.replace(/[$^]/g, '')) {
        const code = fold(unit.charCodeAt(0));
        if (!branch.next.has(code)) branch.next.set(code, { forms: [], next: new Map() });
        branch = branch.next.get(code)!;
      }
      branch.forms.push({ meaning, opens: whole || written.startsWith('^'), closes: whole || written.endsWith('$') });
    }
  });
  return { root, fold };
}

const lexicons = new Map<string, Lexicon>();

const isLetter = unitTest(/\p{L}/u);

/** The meanings that a text expresses, each once. A form inside a longer one does not count. */
export function functionMeanings(text: string, language: string): number[] {
  if (!lexicons.has(language)) lexicons.set(language, lexiconOf(language));
  const { root, fold } = lexicons.get(language)!;
  const isEdge = (at: number): boolean => at < 0 || at >= text.length || !isLetter(fold(text.charCodeAt(at)));
  const meanings: number[] = [];
  let covered = 0;
  for (let at = 0; at < text.length; at++) {
    const earlier = covered;
    let branch: Branch | undefined = root;
    for (let end = at + 1; end <= text.length && (branch = branch.next.get(fold(text.charCodeAt(end - 1)))); end++) {
      if (end <= earlier || !branch.forms.length) continue;
      for (const { meaning, opens, closes } of branch.forms) {
        if ((opens && !isEdge(at - 1)) || (closes && !isEdge(end))) continue;
        covered = Math.max(covered, end);
        if (!meanings.includes(meaning)) meanings.push(meaning);
      }
    }
  }
  return meanings;
}
