import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ann, episodeOf } from '../../model/testing';
import { rewriteCell } from '../../model/text';
import { batchOf as batchOfEpisode } from '../batch';
import { batchOf, built, unaccounted } from '../build/testing';
import { textKey } from '../keys';
import { normaliserFor } from './normalise';

test.each([
  ['ja', 'ＤＶＤを３枚　買った', 'DVDを3枚 買った'],
  ['ja', 'え!? 本当?', 'え！？本当？'],
  ['ja', 'あの...ええと・・・その‥', 'あの…ええと…その…'],
  ['ja', 'でも…。行くよ…。', 'でも… 行くよ…'],
  ['ja', 'はい,そうです，たぶん.', 'はい、そうです、たぶん。'],
  ['ja', '１，０００円と１．５倍 ３：３０に', '1,000円と1.5倍 3:30に'],
  ['ja', 'ジョン·スミス(仮)だよ〜', 'ジョン・スミス（仮）だよ～'],
  ['ja', '「もしもし 私です」', 'もしもし 私です'],
  ['ja', '「もしもし」 「私です」', 'もしもし 私です'],
  ['ja', '《どうしよう', 'どうしよう'],
  ['ja', '「はい」と"いいえ"', '「はい」と「いいえ」'],
  ['ja', 'か\u3099き\u200bく', 'がきく'],
  ['ja', '「」', '「」'],
  ['zh', '他说「我看过『红楼梦』」,真的吗?', '他说“我看过‘红楼梦’”，真的吗？'],
  ['zh', '我看过『红楼梦』……', '我看过“红楼梦”…'],
  ['zh', '《红楼梦》', '《红楼梦》'],
  ['zh', '“你好”', '你好'],
  ['zh', '去 example.com/a?b=1 看Yes, sir', '去 example.com/a?b=1 看Yes, sir'],
  ['ja', '詳細:https://example.com/~me?a=1 です', '詳細：https://example.com/~me?a=1 です'],
  ['zh', '有点难(大概).', '有点难（大概）。'],
  ['ja', '答えは"はい".次へ', '答えは「はい」。次へ'],
  ['zh', '提高了5%.', '提高了5%。'],
  ['ja', '先行研究がある[12].', '先行研究がある[12]。'],
  ['ja', '社名はApple Inc.', '社名はApple Inc.'],
  ['zh', '那个\u2f08的\u2f9e很\u2ed3', '那个人的车很长'],
  ['ja', '\u2fcaい\u2f3eは\u2ed1い', '黒い戸は長い'],
  ['zh', '下雨了。 ~~~ 我们回家。 ~~~', '下雨了。我们回家。'],
  ['ja', 'レべルとメ二ュー', 'レベルとメニュー'],
  ['ja', 'クッキ－だ', 'クッキーだ'],
  ['ja', '食べログで二キロ', '食べログで二キロ'],
  ['zh', '好啊~~~', '好啊～～～'],
  ['en', 'It rained. ~~~ We left.', 'It rained. We left.'],
  ['en', '“It’s ５…”', "It's 5..."],
  ['en', '"Yes," he said, "no."', '"Yes," he said, "no."'],
])('%s: %s is written %s', (language, text, normal) => expect(normaliserFor(language)(text)).toBe(normal));

test('normalising keeps a line’s words, and gives one line that is not empty', () => {
  const text = fc.string({ unit: fc.constantFrom(...'あ你aＡ1１ 　,.!?、。「」『』“”"()…~・《》'), minLength: 1 });
  fc.assert(
    fc.property(text, fc.constantFrom('zh', 'ja', 'en'), (line, language) => {
      const normal = normaliserFor(language)(line);
      const words = (one) => textKey(one.replace(/[.。]/g, ''));
      expect([normal !== '', words(normal)]).toEqual([true, words(line)]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

const trainOn = async (episode, settings) =>
  (await built([batchOfEpisode(episode, { unit: 'row' })], { checks: [], size: 0, ...settings })).train;

test('a line wrap loses its space and a pause keeps it', async () => {
  const episode = episodeOf([
    '我看今天下午东京一带的天\n气真好 走吧 = 今日はいい天\n気だね 行こう',
    '好吧\n我去 = 分かりました\n行きます',
    '看New\nYork = 見ます\nか',
    '等等|我来了 = 待って|来たよ',
    '昨天买的书 = 昨日の|本',
    '走 = 行く\n待て',
  ]);
  const japanese = episode.tracks[1];
  japanese.at(-2).time = japanese.at(-3).time;
  japanese.at(-1).turn = true;
  expect(await trainOn(episode)).toEqual([
    ['我看今天下午东京一带的天气真好 走吧', '今日はいい天気だね 行こう'],
    ['好吧 我去', '分かりました 行きます'],
    ['看New York', '見ますか'],
    ['等等 我来了', '待って 来たよ'],
    ['昨天买的书', '昨日の本'],
    ['走', '行く 待て'],
  ]);
  expect((await trainOn(episode, { normalise: false }))[0][1]).toBe('今日はいい天 気だね 行こう');
});

test.each([
  ['今日はいい天\n気だね～', '今日はいい天 気だね', '今日はいい天気だね'],
  ['ねえ 今日は～\nいい天気', 'ねえ 今日は いい天気', 'ねえ 今日はいい天気'],
  ['木 木の\n木だ', '木 木の 木です', '木 木の木です'],
  ['いい天\n気だね 行こう', 'いい天気だね さあ 行こう', 'いい天気だね さあ 行こう'],
])('a correction of %j leaves its wraps as wraps', async (cue, text, trained) => {
  const episode = episodeOf([`好 = ${cue}`]);
  const [{ cells, state }] = episode.rows;
  const rows = [{ state, cells: [cells[0], rewriteCell(cells[1], { ...ann, text })] }];
  expect(await trainOn({ ...episode, rows })).toEqual([['好', trained]]);
});

test.each([
  ['雨みたい\nあーッ！', '雨みたい あーッ！'],
  ['どこへ行くの\n学校だよ', 'どこへ行くの 学校だよ'],
  ['こんにちは\n田中です', 'こんにちは 田中です'],
  ['先輩\n大丈夫ですか', '先輩 大丈夫ですか'],
  ['そうですが\nもう遅い', 'そうですが もう遅い'],
  ['でも…\n行こう', 'でも… 行こう'],
  ['駅前の\n本屋で辞書を\n買った', '駅前の本屋で辞書を買った'],
  ['ジョン・\nスミス', 'ジョン・スミス'],
  ['田中さんには\n言えない', '田中さんには言えない'],
])('a break stays a space unless the sentence surely goes on: %j', async (cue, trained) =>
  expect(await trainOn(episodeOf([`好的\n明白 = ${cue}`]))).toEqual([['好的 明白', trained]]),
);

test('songs are left out unless asked for', async () => {
  const batches = [batchOf('A', [{ texts: ['啦啦', 'ララ'], kind: 'lyric', checked: true }, ['早', 'おはよう']])];
  expect(await built(batches)).toMatchObject({
    train: [['早', 'おはよう']],
    manifest: { counts: { removed: { songs: 1 } } },
  });
  expect((await built(batches, { songs: true })).train).toHaveLength(2);
});

test('rules apply in order, to normalised text, before the checks, and are counted', async () => {
  const pairs = [
    ['<i>早</i>', 'おはよう'],
    ['(笑)', '(笑い)'],
    ['某字幕组', 'どうも'],
    ['再见', '字幕组'],
  ];
  const rules = [
    { pattern: '<i>(.*)</i>', replacement: '$1\t' },
    { pattern: '（.*?）', replacement: '' },
    { pattern: '字幕组', language: 'zh' },
  ];
  const { train, manifest, result } = await built([batchOf('A', pairs)], { rules, checks: ['markup'] });
  expect(train).toEqual([['早', 'おはよう'], pairs[3]]);
  expect(manifest.steps.filter(({ rule }) => rule)).toMatchObject([
    { changed: 1, removed: 0, rule: rules[0] },
    { changed: 0, removed: 1 },
    { changed: 0, removed: 1 },
  ]);
  expect(result.stats.rules[0].examples).toMatchObject([{ texts: pairs[0], after: train[0] }]);
  expect(unaccounted(manifest)).toBe(0);
  await expect(built([batchOf('A', pairs)], { rules: [{ pattern: '(' }] })).rejects.toThrow('not a regular expression');
  await expect(built([batchOf('A', pairs)], { rules: [{ pattern: 'a', language: 'en' }] })).rejects.toThrow('“en”');
});
