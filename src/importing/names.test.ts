import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namingOf } from './names';

test.each([
  ['[Group] Slope Bakery [01][1080p].chs.ass', 'Slope Bakery', '01'],
  ['[Group] Slope Bakery - 13 END (AT-X 1920x1080 x265 AAC).ass', 'Slope Bakery', '13'],
  ['[Group] Slope Bakery [02v2][Ma10p_1080p][x265_flac].Cht&Jap.ass', 'Slope Bakery', '02'],
  ['[字幕組][坡道麵包房？][07][繁日BIG5].ass', '坡道麵包房？', '07'],
  ['【字幕组】【坡道面包房】【07】.ass', '坡道面包房', '07'],
  ['Slope.Bakery.S02E03.WEBRip.ja[cc].srt', 'Slope Bakery', '03', 2],
  ['Slope Bakery 2011 - EP04 [BD 1920x1080 23.976fps].ass', 'Slope Bakery 2011', '04'],
  ['Slope.Bakery.1x02.en.srt', 'Slope Bakery', '02', 1],
  ['Slope Bakery 2nd Season - 05.5.ass', 'Slope Bakery', '05.5', 2],
  ['Slope Bakery 100 - 05.ass', 'Slope Bakery 100', '05'],
  ['Slope Bakery 1071.srt', 'Slope Bakery', '1071'],
  ['Slope Bakery 01 (1).srt', 'Slope Bakery', '01'],
  ['Slope_Bakery_09_zh-Hans.srt', 'Slope Bakery', '09'],
  ['Slope Bakery SP1.ass', 'Slope Bakery', 'SP01'],
  ['Slope Bakery Special 2.ass', 'Slope Bakery', 'SP02'],
  ['坡道面包房 番外篇.ass', '坡道面包房', 'SP'],
  ['Slope Bakery [OVA].ass', 'Slope Bakery', 'OVA'],
  ['坡道面包房 第二季 第十二集.简日双语.srt', '坡道面包房', '12', 2],
  ['坡道面包房 第一百零三集.srt', '坡道面包房', '103'],
  ['坂道のパン屋 第５話.srt', '坂道のパン屋', '05'],
  ['坂道のパン屋　＃０７「雨の3日間」.ass', '坂道のパン屋', '07'],
  ['Panya no Ko [BDRip].chs_jpn.ass', 'Panya no Ko', ''],
  ['Slope.Bakery.2025.1080p.WEB-DL.DDP5.1.H.264.srt', 'Slope Bakery 2025', ''],
  ['Slope Bakery/Season 2/Subs/01.JPSC.ass', 'Slope Bakery', '01', 2],
  ['Slope Bakery/03/zh.ass', 'Slope Bakery', '03'],
  ['Slope Bakery/ep4/ja/subtitles.srt', 'Slope Bakery', '04'],
  ['bakery-2/input.ass', 'bakery', '02'],
  ['Slope Bakery.zip/简体/03.ass', 'Slope Bakery', '03'],
  ['Slope Bakery - 06.mkv/track3.jpn.ass', 'Slope Bakery', '06'],
  ['Slope Bakery #03 [836B7E52].ja.srt', 'Slope Bakery', '03'],
  ['Slope Bakery - 04 (0e12ab34).ass', 'Slope Bakery', '04'],
  ['Slope_Bakery_05_E123E456.ass', 'Slope Bakery', '05'],
  ['[Group][Slope Bakery][AB12CE07].ass', 'Slope Bakery', ''],
  ['Slope Bakery 06 [x3E21-kQ_9z].ja-orig.json3', 'Slope Bakery', '06'],
  ['Slope Bakery [Episode_012].ass', 'Slope Bakery', '12'],
  ['坡道面包房 07 BV1x4E11c7mD.zh-CN.json', '坡道面包房', '07'],
  ['Slope Bakery 08_track3_und.ass', 'Slope Bakery', '08'],
  ['Slope Bakery 09.ja.dfxp', 'Slope Bakery', '09'],
  ['zh.ass', '', ''],
])('%s', (path, series, episode, season = undefined) => expect(namingOf(path)).toEqual({ series, episode, season }));

test('any name gives a well-formed episode or none', () => {
  const part = fc.constantFrom(...'[ ] ( ) . - _ / S E x 0 1 5 第 十 集 季 # OVA zh a'.split(' '), ' ');
  fc.assert(
    fc.property(fc.string({ unit: part, maxLength: 40 }), (path) => {
      expect(namingOf(path).episode).toMatch(/^(OVA)?(\d{2,}(\.5)?)?$/);
    }),
  );
});
