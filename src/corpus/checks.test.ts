import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checksFor, faultFinder } from './checks';
import { keysOf } from './keys';
import { CHECKS } from './settings';

function flagsOf(line, languages = ['zh', 'ja']) {
  const texts = line.split(' = ');
  const checks = Object.entries(checksFor(languages));
  return checks.filter(([, flags]) => flags(texts, keysOf(texts))).map(([name]) => name);
}

const misread = (text, encoding) => new TextDecoder(encoding).decode(new TextEncoder().encode(text));

test.each([
  ['broken', '今天天\ufffd真好 = 今日はいい天気'],
  ['broken', '他姓高 = 彼は\ue001さんだ'],
  ['broken', '??? = ありがとう'],
  ['broken', `非常感谢你 = ${misread('ありがとうございます', 'shift_jis')}`],
  ['broken', `非常感谢你 = ${misread('ありがとうございます', 'gbk')}`],
  ['broken', `${misread('非常感谢你', 'latin1')} = ありがとうございます`],
  ['broken', `${misread('你好 我们走', 'gbk')} = やあ 行こうか`],
  ['markup', '{\\an8}早上好 = おはよう'],
  ['markup', '早上好\\N大家 = おはよう みんな'],
  ['markup', '早上好 = <i>おはよう</i>'],
  ['markup', '你和我 = 君&amp;僕'],
  ['copy', 'ありがとう = ありがとう！'],
  ['copy', '前面就是那座小山的入口 = 前面就是那座小山的入口'],
  ['copy', '我是学生 = 我是学生'],
  ['language', '駅はどこですか = 车站在哪里'],
  ['language', '车站在哪里 = Where is the station'],
  ['language', '我是学生 = 我是大学生'],
  ['simplified', '没有时间 = 时間がない'],
  ['ratio', '嗯 = 昨日の夜に駅前の本屋で偶然あの人に会ったんだよ'],
  ['ratio', '昨天晚上我在车站前的书店碰巧遇到了那个人 = うん'],
  ['numbers', '一共有3个人 = 全部で５人います'],
  ['numbers', '这是1998年的事 = 1989年のことだ'],
  ['numbers', '是2022年的事 = 令和5年のことだ'],
  ['numbers', '打8折 = 30%オフ'],
  ['numbers', '有1.3亿人 = 1億2000万人いる'],
  ['numbers', '晚上8点 = 21時'],
  ['markup', '<p> = <p>'],
  ['meaning', '明天早上七点在车站见 = この料理は少し辛すぎると思う'],
  ['meaning', '我把钥匙忘在家里了 = 雨が降りそうだから急ごう'],
])('%s flags %s', (check, line) => expect(flagsOf(line)).toContain(check));

test.each([
  '大丈夫 = 大丈夫',
  '田中太郎 = 田中太郎！',
  'OK = OK',
  '啊 = ああ そうか',
  '结束了 = 終了',
  '谢谢 = どうもありがとうございました',
  '这是「の」的用法 = これが「の」の使い方だ',
  '因为a<b 所以c>d = a<bなのでc>dだ',
  '要30000日元 = ３万円かかる',
  '80%的人 = ８割の人',
  '下午3点见 = 15時に会おう',
  '1985年的夏天 = 85年の夏',
  '3个人里的两个 = 三人のうち2人',
  '我有2个 = ふたつ持ってる',
  '我把钥匙忘在家里了 = うちにカギ置いてきちゃった',
  '政府宣布将从明年四月起提高最低工资 = 政府は来年４月から最低賃金を引き上げると発表した',
  '请点击右上角的按钮保存设置 = 右上のボタンをクリックして設定を保存してください',
])('no check flags %s', (line) => expect(flagsOf(line)).toEqual([]));

test.each([
  '1.2亿人 = 1億2000万人',
  '3亿5000万日元 = 3.5億円',
  '2.5亿日元 = 2億5千万円',
  '1.4亿美元 = 1 億 4 千万ドル',
  '6英尺6英寸 = 198 センチ',
  '1万5 = 15,000',
  '10500人 = 1万500人',
  '1.2万亿 = 1兆2000億',
  '打8折 = 20%オフ',
  '打7折 = 3割引き',
  '85折 = 15%割引',
  '8.5折 = 15%割引',
  '2023年 = 令和５年',
  '2019年5月 = 令和元年5月',
  '民国38年 = 昭和24年',
  '2019.4.1 = 2019年4月1日',
  '晚上8点 = 20時',
  '晚上10点 = 22:00',
  '2005年 = 05年',
  '37.8度 = 37度8分',
  '1米75 = 175センチ',
  '2.5倍 = 2倍半',
  '90分钟 = 1時間30分',
  '1个半小时 = 90分',
  '48小时 = 2日',
  '18个月 = 1年半',
  '100斤 = 50キロ',
])('the numbers agree in %s', (line) => expect(flagsOf(line)).not.toContain('numbers'));

test.each(['山田 佐藤 高橋', '集合 集合 集合 集合'])('%s may be the same on both sides', (text) =>
  expect(flagsOf(`${text} = ${text}`)).toEqual([]),
);

test('accents are not taken for a misread encoding', () => {
  expect(flagsOf('他已经吃过了 = « Déjà mangé », a-t-il dit…', ['zh', 'fr'])).toEqual([]);
});

test('lengths are judged by what is usual for the two languages', () => {
  const [zh, en] = ['我们明天去图书馆吧', 'Shall we go to the library together tomorrow morning?'];
  expect(flagsOf(`${zh} = ${en}`, ['zh', 'en'])).toEqual([]);
  expect(flagsOf(`${en} = ${zh}`, ['en', 'zh'])).toEqual([]);
  expect(flagsOf(`${zh} = ${zh}好吗`, ['en', 'zh'])).toContain('language');
});

test('plain text is spared only the checks that would find nothing in it', () => {
  const checks = checksFor(['zh', 'ja']);
  const findFaults = faultFinder(['zh', 'ja'], CHECKS);
  const text = fc.string({
    unit: fc.constantFrom(...'我们是あのアー縺繧〒〓、…？? mNh\\<b>12万é\ufffd'),
    maxLength: 8,
  });
  fc.assert(
    fc.property(fc.tuple(text, text), (texts) => {
      const bits = CHECKS.map((name, bit) => Number(checks[name](texts, keysOf(texts))) << bit);
      expect(findFaults(texts, keysOf(texts))).toBe(bits.reduce((a, b) => a + b));
    }),
    { numRuns: 2000 },
  );
});
