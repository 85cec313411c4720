import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { withOrigins } from '../../formats/containers/origins';
import { inputsAt } from '../inputs';
import { attachment, inTurn, links, out, page, redirect, saved, send, serve, versioned } from './testing';

test('a listing is mirrored, and nothing above it, beside it or on another host is asked for', async () => {
  const other = await serve({ '*': 'elsewhere' });
  const site = await serve({
    '/subs': redirect('/subs/'),
    '/subs/': page('../', '?C=N;O=D', 'Show/', '/subs-old/a.srt', `${other.origin}/subs/a.srt`, 'moved.srt', 'a.jpg'),
    '/subs/Show/': page('01.zh.ass', '01.ja.srt#top', '../', 'mailto:a@example.org'),
    '/subs/Show/01.zh.ass': 'zh',
    '/subs/Show/01.ja.srt': 'ja',
    '/subs/moved.srt': redirect(`${other.origin}/subs/a.srt`),
  });
  const { asked, notes, failed } = await site.run({}, '/subs');
  expect(saved()).toEqual({ 'subs/Show/01.zh.ass': 'zh', 'subs/Show/01.ja.srt': 'ja' });
  expect(asked.slice(0, 5)).toEqual(['/robots.txt', '/subs', '/subs/', '/subs/Show/', '/subs/moved.srt']);
  expect([asked.length, other.requests, failed]).toEqual([7, [], 0]);
  expect(notes).toMatch(/which was not given/);
  expect(site.requests.every(({ agent }) => agent === 'Awase/1')).toBe(true);
});

test.each([
  ['gbk', '字幕', ''],
  ['shift_jis', 'ソード', '<meta charset="Shift_JIS">'],
])('a page in %s gives its downloads their names', async (encoding, word, meta) => {
  const encode = (text) => Buffer.from(createMultibyteEncoder(encoding)(text));
  const type = meta ? 'text/html' : `text/html; charset=${encoding}`;
  const site = await serve({
    '/subs/show.php?id=7': send(encode(meta + links(`get.php?name=${word}`, 'get.php?id=2')), { 'content-type': type }),
    '/subs/get.php?id=2': attachment(`filename*=UTF-8''${encodeURIComponent('第 2 话.ass')}`),
    '/robots.txt': '',
    '*': (response, { url }) => {
      const name = unescape(url.split('=')[1]);
      response.socket.end(
        `HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Disposition: attachment; filename="${name}.srt"\r\n\r\ntext`,
        'latin1',
      );
    },
  });
  await site.run({}, '/subs/show.php?id=7');
  expect(Object.keys(saved()).sort()).toEqual(
    [`${word}.srt`, '第 2 话.ass'].map((name) => `subs/show.php/id=7/${name}`).sort(),
  );
});

test('a download script outside the folder gives its files, and none of its pages is followed', async () => {
  const site = await serve({
    '/subs/': page('/download.php?id=1', '/download.php?help', '/news?id=1'),
    '/download.php?id=1': attachment('filename="01.zip"'),
    '/download.php?help': page('/download.php?id=2'),
  });
  expect((await site.run()).asked.slice(2)).toEqual(['/download.php?id=1', '/download.php?help']);
  expect(saved()).toEqual({ 'subs/01.zip': 'text' });
});

test('robots.txt is obeyed, through a redirect too, and so are its delay and Retry-After', async () => {
  const site = await serve({
    '/robots.txt': 'User-agent: awase\nDisallow: /subs/private\nCrawl-delay: 0.1\n\nUser-agent: *\nDisallow: /',
    '/subs/': page('private/a.srt', 'b.srt', 'c.srt'),
    '/subs/b.srt': redirect('private/a.srt'),
    '/subs/c.srt': inTurn(send('', { 'retry-after': '1' }, 429), send('c')),
  });
  const { asked } = await site.run();
  expect(asked).toEqual(['/robots.txt', '/subs/', '/subs/b.srt', '/subs/c.srt', '/subs/c.srt']);
  const pauses = site.requests.slice(1).map(({ at }, index) => at - site.requests[index].at);
  expect(Math.min(...pauses)).toBeGreaterThanOrEqual(95);
  expect(pauses.at(-1)).toBeGreaterThanOrEqual(995);
  expect(saved()).toEqual({ 'subs/c.srt': 'c' });
});

test.each([
  ['forbids it', 'User-agent: *\nDisallow: /'],
  ['cannot be read', send('', {}, 500)],
])('nothing is asked for where robots.txt %s', async (_, robots) => {
  const { asked, failed, notes } = await (await serve({ '/robots.txt': robots, '*': page('a.srt') })).run();
  expect([new Set(asked), failed, notes]).toEqual([new Set(['/robots.txt']), 1, expect.stringContaining('robots.txt')]);
});

test.each([
  ['keeps refusing', {}, 3],
  ['asks for a long pause', { 'retry-after': '3600' }, 1],
])('a site that %s ends the run', async (_, headers, times) => {
  const site = await serve({
    '/subs/': page('a.srt', 'b.srt'),
    '/subs/a.srt': send('', headers, 429),
    '/subs/b.srt': 'b',
  });
  const { asked, notes } = await site.run();
  expect(asked.slice(2)).toEqual(Array(times).fill('/subs/a.srt'));
  expect(notes).toMatch(/Stopped/);
});

test('a file that fails is named, is never saved in part, and costs no other', async () => {
  const begin = (response, then) => response.writeHead(200, { 'content-length': 100 }).write('half', then);
  const cut = (response) => begin(response, () => response.destroy());
  const faults = {
    '/subs/cut.srt': cut,
    '/subs/silent.srt': () => {},
    '/subs/stalled.srt': (response) => begin(response),
    '/subs/loop.srt': redirect('loop.srt'),
    '/subs/locked.srt': send('', {}, 403),
    '/subs/login.zip': '<!DOCTYPE html><title>Log in</title>',
    '/subs/large.srt': (response) => response.write('x'.repeat(2e6)),
  };
  const names = Object.keys(faults);
  const site = await serve({ ...faults, '/subs/': page(...names, 'a.srt'), '/subs/a.srt': inTurn(cut, send('whole')) });
  const { failed, notes, asked } = await site.run({ timeout: 0.5 });
  expect([saved(), failed]).toEqual([{ 'subs/a.srt': 'whole' }, names.length]);
  for (const name of names) expect(notes).toContain(name);
  expect(asked.filter((url) => url.includes('locked'))).toHaveLength(1);
});

test('a second run takes only what is new or changed, and keeps a file that the user has edited', async () => {
  const routes = { '/subs/': page('a.srt', 'b.srt', 'c.srt', 'd.srt'), '/subs/d.srt': 'no validator' };
  for (const name of 'abc') routes[`/subs/${name}.srt`] = versioned('one');
  const site = await serve(routes);
  await site.run();
  expect(await site.run()).toMatchObject({ taken: [], unchanged: 4 });

  writeFileSync(join(out, readdirSync(out)[0], 'subs/c.srt'), 'mine');
  for (const name of 'bc') routes[`/subs/${name}.srt`] = versioned('two');
  expect((await site.run()).taken).toEqual(['/subs/b.srt', '/subs/c.srt']);
  expect(saved()).toMatchObject({ 'subs/a.srt': 'one', 'subs/b.srt': 'two', 'subs/c.srt': 'mine' });
  expect(Object.values(saved()).filter((text) => text === 'two')).toHaveLength(2);
  expect((await site.run()).taken).toEqual([]);
});

test('a name from the server stays in the folder, and writes over nothing', async () => {
  const names = ['../../../a.srt', '..\\..\\A.SRT', '/tmp/a.srt', '%2e%2e%2fa.srt'];
  const routes = Object.fromEntries(
    names.map((name, at) => [`/subs/get?${at}`, attachment(`filename="${name}"`, `${at}`)]),
  );
  const site = await serve({ ...routes, '/subs/': page(...Object.keys(routes)) });
  await site.run();
  expect(Object.values(saved()).sort()).toEqual(['0', '1', '2', '3']);
  expect(new Set(Object.keys(saved()).map((path) => path.toLowerCase())).size).toBe(4);
  expect(readdirSync(join(out, '..'))).toEqual(['out']);
});

test.each([
  [{ maxDepth: 3 }, 4, /--max-depth/],
  [{ maxPages: 6 }, 6, /--max-pages/],
])('an endless calendar ends (%o)', async (limits, pages, cause) => {
  const next = (response, { url }) => page(`?month=${Number(url.split('=')[1] ?? 0) + 1}`)(response);
  const { asked, notes } = await (await serve({ '/robots.txt': '', '*': next })).run(limits);
  expect([asked.length - 1, notes]).toEqual([pages, expect.stringMatching(cause)]);
});

test('the total size stops a run, and the next goes on from there', async () => {
  const site = await serve({
    '/subs/': page('a.srt', 'b.srt'),
    '/subs/a.srt': 'a'.repeat(600),
    '/subs/b.srt': 'b'.repeat(600),
  });
  expect(await site.run({ maxTotalSize: 0.001 })).toMatchObject({
    taken: ['/subs/a.srt'],
    isIncomplete: true,
    notes: expect.stringContaining('--max-total-size'),
  });
  expect((await site.run({ maxTotalSize: 0.001 })).taken).toEqual(['/subs/b.srt']);
});

test('a pattern narrows it, and a dry run lists the same files and writes nothing', async () => {
  const site = await serve({
    '/subs/': page('Bakery 01.srt', 'Ferry 01.srt', 'get?1', 'get?2'),
    '/subs/Bakery%2001.srt': 'text',
    '/subs/get?1': attachment('filename=Bakery 02.srt'),
    '/subs/get?2': attachment('filename=Ferry 02.srt'),
  });
  const listed = await site.run({ match: /bakery/i, dryRun: true });
  expect([listed.taken, existsSync(out)]).toEqual([['/subs/Bakery%2001.srt', '/subs/get?1'], false]);
  expect((await site.run({ match: /bakery/i })).taken).toEqual(listed.taken);
});

test('a fetched file has its origin when it is imported, unless it has been changed', async () => {
  const site = await serve({ '/subs/': page('a.srt', 'b.srt'), '/subs/a.srt': 'a', '/subs/b.srt': 'b' });
  await site.run();
  const folder = join(out, readdirSync(out)[0], 'subs');
  writeFileSync(join(folder, 'b.srt'), 'changed');
  const files = await withOrigins(await inputsAt([folder]));
  expect(files.map(({ path, origin }) => [relative(folder, path), origin])).toEqual([
    ['a.srt', { url: `${site.origin}/subs/a.srt`, date: expect.stringMatching(/^\d{4}-/) }],
    ['b.srt', undefined],
  ]);
});

test('a given folder with a dot in its name does not open the folder above', async () => {
  const routes = { '/subs/Show.S01': redirect('Show.S01/'), '/subs/Show.S01/': page('../', 'a.srt.gz'), '*': 'text' };
  expect((await (await serve(routes)).run({}, '/subs/Show.S01')).asked.slice(3)).toEqual(['/subs/Show.S01/a.srt.gz']);
});

test.each(['/', '/login.php'])('a given address that redirects to %s does not open the whole site', async (front) => {
  const { asked, failed } = await (await serve({ '/subs/': redirect(front), [front]: page('/news/') })).run();
  expect([asked.at(-1), failed]).toEqual([front, 1]);
});

test('a download may be named by its query alone, and one with no name is mentioned', async () => {
  const site = await serve({
    '/subs/': page('get?file=a%2F01+zh.srt&v=2', '/download/7', 'get?id=8'),
    '/download/7': attachment('filename=02.srt'),
    '*': send('text', { 'content-type': 'application/octet-stream' }),
  });
  expect((await site.run()).notes).toMatch(/^1 link not followed/);
  expect(saved()).toEqual({ 'subs/a_01 zh.srt': 'text', 'subs/02.srt': 'text' });
});

test('files whose addresses change on every visit are saved once', async () => {
  const site = await serve({
    '/subs/': inTurn(page('get?1&key=a', 'get?2&key=a'), page('get?1&key=b', 'get?2&key=b')),
    '*': (response, { url }) => attachment('filename=a.srt', url.split('&')[0])(response),
  });
  await site.run();
  expect([await site.run(), Object.keys(saved()).length]).toMatchObject([{ taken: [], unchanged: 2 }, 2]);
});

test('files that may be data are left, with a word on how to take them', async () => {
  const { notes, taken } = await (await serve({ '/subs/': page('01.ja.xml') })).run();
  expect([notes, taken]).toEqual([expect.stringContaining('--match'), []]);
});
