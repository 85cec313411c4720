import { describe, expect, test } from 'vitest';
import { readFile } from '../read';

const read = (text) => readFile('file', Buffer.from(text));
const shown = (text) => read(text).events.map(({ time, text: said }) => `${time.start}-${time.end} ${said}`);

const TWO = ['1500-3000 雨が降る', '4000-6500 傘がない'];

describe('TTML', () => {
  const ttml = (body, root = '', head = '') =>
    `<?xml version="1.0"?>\n<tt xmlns="http://www.w3.org/ns/ttml" ${root}><head>${head}</head><body><div>${body}</div></body></tt>`;

  test.each([
    ['begin="00:00:01.500" end="00:00:03"', ''],
    ['begin="00:00:01,500" dur="1500ms"', ''],
    ['begin="1.5s" end="0.05m"', ''],
    ['begin="15000000t" end="30000000t"', 'ttp:tickRate="10000000"'],
    ['begin="00:00:01:12" end="72f"', 'ttp:frameRate="24"'],
  ])('%s', (times, root) => expect(shown(ttml(`<p ${times}>雨</p>`, root))).toEqual(['1500-3000 雨']));

  test('a timecode that drops no frames runs slow', () => {
    const root = 'ttp:timeBase="smpte" ttp:frameRate="30" ttp:frameRateMultiplier="1000 1001"';
    expect(shown(ttml('<p begin="00:16:40:00" dur="1s">雨</p>', root))).toEqual(['1001000-1002000 雨']);
  });

  test('times nest, and may be left to spans', () => {
    const body =
      '<div begin="1s"><p begin="0.5s" end="2s">雨が降る</p></div>' +
      '<p><span begin="4s" end="5s">傘が</span><span begin="5s" end="6.5s">ない</span></p>';
    expect(shown(ttml(body))).toEqual(TWO);
  });

  test.each([
    '<div timeContainer="seq"><p begin="1.5s" dur="1.5s">雨が降る</p><p begin="1s" end="3.5s">傘がない</p></div>',
    '<div begin="1.5s" timeContainer="seq"><p dur="1.5s">雨が降る</p><p dur="1s"/><p dur="2.5s">傘がない</p></div>',
    '<div timeContainer="seq" end="9s"><div><p begin="1.5s" end="3s">雨が降る</p></div><p begin="1s" dur="2.5s">傘がない</p></div>',
    '<div begin="1.5s" end="6.5s"><p begin="1.5s" end="3s">雨が降る</p><p begin="4s" end="6.5s">傘がない</p></div>',
    '<div begin="0.5s" end="6.5s"><p begin="1s" end="2.5s">雨が降る</p><p begin="3.5s" end="6s">傘がない</p></div>',
    '<p begin="1.5s" end="3s"><set begin="1s" dur="9s"/>雨が降る</p><p><set begin="1s" end="9s"/><span begin="4s" end="6.5s">傘がない</span></p>',
  ])('%s', (body) => expect(shown(ttml(body)).filter((line) => !line.endsWith(' '))).toEqual(TWO));

  test('Apple counts from zero in a division with no end', () => {
    const body = '<div begin="1.5"><p begin="1.5" end="3">雨が降る</p><p begin="4" end="6.5">傘がない</p></div>';
    expect(shown(ttml(body, 'xmlns:itunes="http://music.apple.com/lyric-ttml-internal"'))).toEqual(TWO);
  });

  test('prefixes, indents and ruby by a chain of styles', () => {
    const file = `<!-- exported -->\n<tt:tt xmlns:tt="http://www.w3.org/2006/10/ttaf1"><tt:head><tt:styling>
      <tt:style xml:id="a" tts:ruby="text"/><tt:style xml:id="b" style="a"/></tt:styling></tt:head><tt:body>
      <tt:p begin="1s" end="2s">
        <tt:span><tt:span>雨</tt:span><tt:span tts:ruby="delimiter">(</tt:span><tt:span style="b"><tt:span>あめ</tt:span></tt:span></tt:span>
        <tt:span>が</tt:span><tt:br/>rain
        &amp; snow<tt:metadata>note</tt:metadata>
      </tt:p></tt:body></tt:tt>`;
    expect(shown(file)).toEqual(['1000-2000 雨が\nrain & snow']);
  });

  test('regions, agents and languages', () => {
    const head =
      '<ttm:agent xml:id="m"><ttm:name>美咲</ttm:name></ttm:agent><region xml:id="up"><style tts:origin="10% 5%"/></region>';
    const body =
      '<p begin="1s" dur="1s" region="up" ttm:agent="m" xml:lang="ja">雨</p><p begin="1s" dur="1s" xml:lang="zh">雨</p>';
    expect(read(ttml(body, '', head)).events).toMatchObject([
      { style: 'ja', look: { row: 'top', voice: '美咲' } },
      { style: 'zh' },
    ]);
  });

  test('a bad time is reported, and pictures are refused', () => {
    expect(read(ttml('<p begin="1s" end="2s">雨</p>\n<p begin="x" end="2s">傘</p>')).unreadable).toEqual([
      { line: 3, text: '傘' },
    ]);
    expect(() => read(ttml('<div begin="1s" end="2s" smpte:backgroundImage="1.png"/>'))).toThrow(/picture-based/);
  });
});
