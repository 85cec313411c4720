import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readArchive } from './archive';
import { MAX_ENTRIES, MAX_NESTING } from './limits';
import { opened, packed, rar, zip } from './testing';

const FILES = { '01.ass': '第一集\n'.repeat(200), 'Font.TTF': 'glyphs', 'empty.srt': '', '第02話.srt': '二' };
const WANTED = { 'in/01.ass': FILES['01.ass'], 'in/empty.srt': '', 'in/第02話.srt': '二' };
const refused = (pattern) => ({ in: { refused: expect.stringMatching(pattern) } });

const KINDS = {
  zip: () => zip(FILES),
  'zip by Deflate64': () => packed('a.zip', FILES, '-mm=Deflate64'),
  '7z': () => packed('a.7z', FILES),
  rar: () => rar(FILES),
  'tar.gz': async () => gzipSync(await packed('a.tar', FILES)),
};

describe.each(Object.entries(KINDS))('%s', (_, make) => {
  test('gives its files, without the fonts', async () => expect(await opened(await make())).toEqual(WANTED));

  test('is refused when cut', async () => {
    const bytes = await make();
    expect(await opened(bytes.subarray(0, bytes.length >> 1))).toEqual(refused(/cut short/));
  });
});

test('a changed byte never gives changed text', async () => {
  const archives = [zip(FILES), zip(FILES, { level: 0 }), rar(FILES), await packed('a.7z', FILES)];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...archives),
      fc.nat(),
      fc.integer({ min: 1, max: 255 }),
      async (whole, at, bits) => {
        const bytes = Buffer.from(whole);
        bytes[8 + (at % (bytes.length - 8))] ^= bits;
        for (const found of Object.values(await opened(bytes))) {
          if (found.refused) expect(found.refused).not.toMatch(/went wrong/);
          else expect(Object.values(FILES)).toContain(found);
        }
      },
    ),
    { numRuns: 60 },
  );
});

test('any names and contents come back', async () => {
  const name = fc.stringMatching(/^[a-z字あ [\]*?@-]{0,8}[a-z]\.srt$/);
  await fc.assert(
    fc.asyncProperty(fc.dictionary(name, fc.string(), { minKeys: 1 }), async (files) => {
      const wanted = Object.entries(files).map(([path, text]) => [`in/${path}`, text]);
      expect(await opened(zip(files))).toEqual(Object.fromEntries(wanted));
    }),
    { numRuns: 25 },
  );
});

test.each([
  ['GBK', 'c6c2b5c0c3e6b0fcb7bf2fb5dad2bbbcaf', '坡道面包房/第一集'],
  ['Shift_JIS', '8de293b982cc8370839389ae5c975c8d90', '坂道のパン屋/予告'],
])('reads entry names in %s, beside one in UTF-8', async (_, hex, name) => {
  const stand = 'x'.repeat(hex.length / 2);
  const archive = zip({ [`${stand}.srt`]: 'text', '面🥐.srt': 'more' }).toString('latin1');
  const bytes = Buffer.from(archive.replaceAll(stand, Buffer.from(hex, 'hex').toString('latin1')), 'latin1');
  expect(await opened(bytes)).toEqual({ [`in/${name}.srt`]: 'text', 'in/面🥐.srt': 'more' });
});

test('passes over what macOS adds', async () => {
  const files = { 'a/01.srt': 'text', '__MACOSX/a/._01.srt': 'fork', 'a/.DS_Store': 'view' };
  expect(await opened(zip(files))).toEqual({ 'in/a/01.srt': 'text' });
});

test.each([
  ['a.zip', '-psecret'],
  ['a.7z', '-psecret'],
  ['a.7z', '-psecret -mhe'],
])('%s made with %s is refused as encrypted', async (name, switches) => {
  expect(await opened(await packed(name, FILES, ...switches.split(' ')))).toEqual(refused(/encrypted/));
});

test('a bad archive inside another costs only itself, and leaves the exit status alone', async () => {
  const { exitCode } = process;
  const found = await opened(
    zip({ 'bad.7z': await packed('a.7z', FILES, '-psecret'), 'good.rar': rar({ 'a.srt': 'a' }) }),
  );
  expect(found).toEqual({ 'in/bad.7z': { refused: expect.stringMatching(/encrypted/) }, 'in/good.rar/a.srt': 'a' });
  expect(process.exitCode).toBe(exitCode);
});

test('says when there is nothing to read', async () => {
  expect(await opened(zip({ 'a.otf': 'glyphs' }))).toEqual(refused(/no subtitle/));
  expect(await opened(zip({}))).toEqual(refused(/no subtitle/));
  expect(await opened(zip({ '[Content_Types].xml': '<a/>' }))).toEqual(refused(/office document/));
});

describe('limits', () => {
  const nested = (depth) => (depth ? zip({ a: nested(depth - 1) }) : 'text');

  test('nesting', async () => {
    expect(Object.values(await opened(nested(MAX_NESTING)))).toEqual(['text']);
    expect(Object.values(await opened(nested(MAX_NESTING + 1)))).toEqual([
      { refused: expect.stringMatching(/nested/) },
    ]);
  });

  test('entries', async () => {
    const files = Array.from({ length: MAX_ENTRIES + 1 }, (_, at) => [`${at}.srt`, '']);
    expect(await opened(zip(Object.fromEntries(files), { level: 0 }))).toEqual(refused(/20,000 files/));
  });

  test('one entry, which costs no other', async () => {
    const found = await opened(await packed('a.zip', { 'a.srt': new Uint8Array(2 ** 26 + 1), 'b.srt': 'b' }, '-mx1'));
    expect(found).toEqual({ 'in/a.srt': { refused: expect.stringMatching(/64 MB/) }, 'in/b.srt': 'b' });
  });

  test('unpacked size, before unpacking', async () => {
    const bytes = zip({ 'a.srt': 'text' });
    bytes.writeUInt32LE(2 ** 30, 22);
    bytes.writeUInt32LE(2 ** 30, bytes.indexOf('PK\x01\x02') + 24);
    expect(await opened(bytes)).toEqual(refused(/512 MB/));
  });
});

test('a gzip stream, whose stated size proves nothing, is stopped at the limit as it is unpacked', async () => {
  const stream = new Blob([gzipSync(new Uint8Array(100_000))]);
  await expect(readArchive(stream, 99_999)).rejects.toThrow(/larger than the limit/);
  expect(await readArchive(stream, 100_000)).toHaveLength(1);
});
