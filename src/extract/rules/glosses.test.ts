import { describe, expect, test } from 'vitest';
import { ass, JA, read, spoken, srt, textsOf, ZH } from '../testing';

const withLines = (...lines) => textsOf(read(ass(spoken('Default', ZH), lines))).zh.slice(ZH.length);
const cleaned = (text, others = ZH) => read(srt(...others, text)).tracks[0].cues[others.length]?.text;

describe('a gloss over a line', () => {
  test.each([
    '{\\fs36\\pos(900,960)}Omelette',
    '{\\fscx60\\fscy60\\pos(900,960)}Omelette',
    '{\\fs36}Omelette{\\alpha&HFF}aaaa',
    '{\\fs36\\pos(900,960)}蛋卷',
    '{\\pos(900,960)}<Omelette>',
  ])('is set aside: %s', (gloss) => {
    const { aside, tracks } = read(ass(spoken('Default', ZH), `Default 6-8 ${gloss}`));
    expect(textsOf({ tracks })).toEqual({ zh: ZH });
    expect(aside.map(({ rule }) => rule)).toEqual(['note']);
  });

  test.each([
    ['{\\fs50\\fsp90} {\\fsp0}Combo{\\r}\\N这就是连招', '这就是连招'],
    ['{\\fs30}Safe！\\N{\\fs60}安全上垒！', '安全上垒！'],
    ['Combo\\N这就是连招', 'Combo\n这就是连招'],
    ['{\\fs80}STOP{\\r}\\N这就是连招', 'STOP\n这就是连招'],
    ['{\\fs40}小声一点{\\r}\\N别吵醒他', '小声一点\n别吵醒他'],
  ])('goes from an event only if it is small and foreign: %s', (text, left) => {
    expect(withLines(`Default 20-22 ${text}`)).toEqual([left]);
  });

  test('is not the translation of a foreign line', () => {
    expect(withLines('Default 20-22 Get down', 'Default 20-22 {\\fs36\\pos(960,940)}趴下')).toContain('趴下');
  });

  test('is not a second speaker', () => {
    expect(withLines('Default 20-22 我先回去', 'Default 20-22 {\\fs48\\pos(960,940)}辛苦了')).toContain('辛苦了');
    expect(withLines('Default 20-22 我先回去', 'Default 20-22 {\\pos(960,940)}OK')).toContain('OK');
  });
});

test.each([
  ['这就是「火球术」（Fire Ball）', '这就是「火球术」'],
  ['用盾牌(shield)挡住', '用盾牌挡住'],
  ['世界卫生组织（WHO）说过', '世界卫生组织（WHO）说过'],
  ['请看图（b）', '请看图（b）'],
  ['那就拜托啦（＊´▽｀＊）', '那就拜托啦'],
  ['太好了ヽ(ﾟ∀ﾟ)ノ', '太好了'],
  ['加油o(≧ω≦)o', '加油'],
  ['先算(x^2*y^2)的值', '先算(x^2*y^2)的值'],
  ['分成三组（甲・乙・丙）', '分成三组（甲・乙・丙）'],
])('brackets go if they hold a gloss or a face: %s', (text, left) => {
  expect(cleaned(text)).toBe(left);
});

test.each([
  ['｢(ブザーの音)｣\n(田中)鳴ったぞ！', '鳴ったぞ！'],
  ['｢♬～｣\n何の曲？', '何の曲？'],
  ['｢(拍手)｣', undefined],
])('a quoted sound leaves no marks behind: %s', (text, left) => {
  expect(cleaned(text, JA)).toBe(left);
});
