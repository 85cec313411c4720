// Two scenes written for these tests, and ways to make tracks of them that differ as real ones do.
import { seeded } from '../../base/random';
import { isDoubtful, isPaired } from '../../model/row';

// Each line is one group. `|` parts a side's cues, and an empty side has none.
const OBSERVATORY = `
这么晚了 你还在屋顶上啊=こんな時間まで 屋上にいたの？
今晚能看到彗星=今夜は彗星が見えるんだ
彗星？=彗星？
听说七十年才来一次=70年に一度しか|来ないんだって
=へえ…
望远镜是从哪里借来的=望遠鏡は どこで借りたの？
理科教室的仓库|别告诉老师=理科室の倉庫 先生には内緒だよ
被发现了我可不管=見つかっても知らないからね
你也来看看吧=君も のぞいてみなよ
什么都看不见=何も見えないけど
镜头盖还没拿下来=レンズのふたが ついたままだ
早点说啊=早く言ってよ
=あっ
北边那个白色的就是吗=北のほうの白いのが そう？
那是飞机=それは飛行機
再往左边一点=もう少し左
看到了 尾巴好长=見えた！ 尾が長い
我奶奶小时候也在这个镇上看过它=うちの祖母も 子供の頃に|この町で見たらしい
下次来的时候|我们就八十六岁了=次に来る時は 私たち86歳か
真是难以想象=想像できないな
=ハハハ…
肚子饿了=おなかすいた
我带了饭团和热茶=おにぎりと温かいお茶を|持ってきた
准备得真周到=準備がいいね
梅子和鲑鱼 你要哪个=梅と鮭 どっちがいい？
两个都要=両方
那我吃什么=じゃあ 僕は何を食べるの
开玩笑的=冗談だよ
对了 志愿表你交了吗=そういえば 進路希望は出した？
还没有=まだ
我想去北海道的大学学天文=北海道の大学で|天文学をやりたいんだ
好远啊=遠いね
坐飞机只要两个小时=飛行機なら２時間だよ
不是那个问题=そういう問題じゃない
=えっ？
云飘过来了=雲が出てきた
天气预报明明说是晴天=天気予報では晴れだったのに
照片拍到了吗=写真は撮れた？
只拍到三张|而且全都糊了=３枚だけ しかも全部ぼけてる
明天再来就好了=明日また来ればいいよ
你愿意陪我吗=付き合ってくれるの？
有饭团的话=おにぎりがあるならね
嘘 有脚步声=しっ 足音がする
是保安大叔=警備員さんだ
快把手电筒关掉=早く懐中電灯を消して
从紧急楼梯下去吧=非常階段から降りよう
望远镜怎么办=望遠鏡は どうする？
两个人一起抬=２人で運ぶしかない`;

const FERRY = `
末班船已经开走了吗=最終の船は もう出ましたか？
五分钟前刚走=５分前に出たよ
怎么会这样=そんな…
岛上有住的地方吗=島に泊まる所は ありますか
港口对面有一家旅馆=港の向かいに旅館が１軒ある
不过冬天不营业=でも冬は休業中だ
那我只能睡候船室了=待合室で寝るしかないですね
会冻死的=凍え死ぬぞ
来我家吧 儿子的房间空着=うちに来な 息子の部屋が空いてる
真的可以吗=本当にいいんですか
作为交换 帮我补渔网=代わりに網の修理を手伝え
我从来没做过=やったことないです
我教你=教えてやる
你是来观光的？=観光で来たのか？
来调查海鸟的数量=海鳥の数を調べに来ました
数那种东西有什么用=そんなもの数えて どうする
十年里减少了一半=10年で半分に減ったんです
鱼也一样=魚も同じだ
海水变暖了=海の水が温かくなった
以前这个海湾全是沙丁鱼=昔は この湾がイワシだらけだった
到了 就是这里=着いたぞ ここだ
好大的狗=大きな犬ですね
它不咬人=かみはしない
晚饭吃火锅行吗=晩飯は鍋でいいか
我最喜欢了=大好物です
先去洗个澡=先に風呂に入れ
电话借我用一下=電話を貸してください
得跟研究所联系=研究所に連絡しないと
在走廊尽头=廊下の突き当たりだ
明天四点起床=明日は４時起きだぞ`;

const groupsOf = (script) =>
  script
    .trim()
    .split('\n')
    .map((line) => line.split('=').map((side) => side.split('|').filter(Boolean)));

export const SCENES = { observatory: groupsOf(OBSERVATORY), ferry: groupsOf(FERRY) };

export const LANGUAGES = ['zh', 'ja'];

export const cue = (text, start, end, traits = {}) => ({
  source: 0,
  event: 0,
  kind: 'dialogue',
  text,
  time: { start, end },
  ...traits,
});

/** Each cue carries its `group`. Side 1's edges stray by up to `jitter`, and `move(time, group)` then spoils its clock. */
export function staged(groups, { seed = 1, jitter = 150, move = (time) => time, from = 10_000 } = {}) {
  const random = seeded(seed);
  const tracks = [[], []];
  let start = from;
  groups.forEach((sides, group) => {
    const duration = 500 + 130 * sides[1].join('').length + 600 * random();
    sides.forEach((texts, side) => {
      const edge = (share) => {
        const time = start + share * duration;
        return Math.round(side ? move(time + jitter * (random() - random()), group) : time);
      };
      const shareBefore = (count) => texts.slice(0, count).join('').length / texts.join('').length;
      texts.forEach((text, at) =>
        tracks[side].push(cue(text, edge(shareBefore(at)), edge(shareBefore(at + 1)), { group })),
      );
    });
    start += duration + 150 + 5000 * random() ** 4;
  });
  return { tracks, languages: LANGUAGES };
}

/** The share of the scene's pairs that are found exactly, and the confident pairs that are not whole groups. */
export function graded({ tracks }, rows, groups) {
  const pairs = rows.filter(isPaired).map((row) => {
    const own = row.cells.flat().map((piece) => tracks[piece.side][piece.cue].group);
    const size = [...new Set(own)].reduce((total, group) => total + (groups[group]?.flat().length ?? NaN), 0);
    return { row, sound: size === own.length, exact: size === own.length && new Set(own).size === 1 };
  });
  return {
    found:
      pairs.filter(({ exact }) => exact).length / groups.filter((sides) => sides.every(({ length }) => length)).length,
    misleading: pairs.filter(({ row, sound }) => !sound && !isDoubtful(row)).length,
    confident: pairs.filter(({ row }) => !isDoubtful(row)).length / pairs.length,
  };
}

/** Rows as `zh=ja`, with `|` between pieces. */
export const written = ({ tracks }, rows) =>
  rows.map(({ cells }) =>
    cells
      .map((cell) => cell.map(({ side, cue: at, from, to }) => tracks[side][at].text.slice(from, to).trim()).join('|'))
      .join('='),
  );
