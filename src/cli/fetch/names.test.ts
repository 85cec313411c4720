import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileName } from './names';

test.each([
  ['Fate%2FZero 01.srt', undefined, 'Fate_Zero 01.srt'],
  ['get', 'filename="Fate/Zero 01.srt"', 'Fate_Zero 01.srt'],
  ['get', "filename*=UTF-8''Fate%2FZero%2001.srt", 'Fate_Zero 01.srt'],
  ['get', 'filename="/var/www/01.srt"', '01.srt'],
  ['get', 'filename="C:\\subs\\01.srt"', '01.srt'],
  ['get', 'filename="=?UTF-8?B?5a2X5bmVLnNydA==?="', '字幕.srt'],
  ['get', 'filename==?utf-8?b?5a2X5Q==?= =?utf-8?b?uZU=?=.srt', '字幕.srt'],
  ['get', 'filename="=?GB2312?Q?=D7=D6=C4=BB_01.srt?="', '字幕 01.srt'],
  ['get', 'filename="=?ISO-2022-JP?B?GyRCO3pLaxsoQi5zcnQ=?="', '字幕.srt'],
  ['get', "filename*=GBK''%D7%D6%C4%BB.srt", '字幕.srt'],
])('%s with %s is called %s', (path, disposition, name) => {
  expect(fileName(new URL(path, 'http://127.0.0.1/'), undefined, disposition)).toBe(name);
});

test('any name becomes one short, visible name with its extension', () => {
  const unit = fc.constantFrom('.', '..', '/', '\\', '%2f', '%00', ':', ' ', 'CON', '%E5%AD%97'.repeat(50), 'a');
  fc.assert(
    fc.property(fc.string({ unit }), (stem) => {
      const name = fileName(new URL('http://localhost/get'), undefined, `attachment; filename="${stem}.srt"`);
      expect(name).toMatch(/^[^./\\:][^/\\:]*\.srt$/);
      expect(Buffer.byteLength(name)).toBeLessThan(240);
    }),
  );
});
