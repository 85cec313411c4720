import { expect, test, vi } from 'vitest';
import { attachment, page, redirect, saved, send, serve } from './testing';

test.each([
  ['HTTP_PROXY', 'http://'],
  ['http_proxy', ''],
])('requests go through %s, except to a host in NO_PROXY', async (name, scheme) => {
  const site = await serve({ '/subs/a.srt': 'direct' });
  const proxy = await serve({
    [`${site.origin}/subs/a.srt`]: (response, { headers }) =>
      send(atob(headers['proxy-authorization'].slice(6)))(response),
  });
  vi.stubEnv(name, `${scheme}user:secret@${proxy.host}`);
  expect([(await site.run({}, '/subs/a.srt')).asked, saved()]).toEqual([[], { 'subs/a.srt': 'user:secret' }]);
  vi.stubEnv('NO_PROXY', '127.0.0.1');
  await site.run({}, '/subs/a.srt');
  expect([proxy.requests.length, saved()]).toEqual([2, { 'subs/a.srt': 'direct' }]);
});

test('https is tunnelled through HTTPS_PROXY, and a proxy that refuses is never gone around', async () => {
  const [site, proxy, tunnels] = [await serve({}), await serve({}), new Set()];
  const connected = vi.fn();
  site.server.on('connection', connected);
  proxy.server.on('connect', ({ url }, socket) => {
    tunnels.add(url);
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  vi.stubEnv('HTTPS_PROXY', proxy.origin);
  const { notes, failed } = await site.run({}, `https://${site.host}/subs/`);
  expect([[...tunnels], connected.mock.calls, failed]).toEqual([[site.host], [], 1]);
  expect(notes).toMatch(/407.*HTTPS_PROXY/);
});

test('a proxy that is no address is refused without its password', async () => {
  vi.stubEnv('HTTP_PROXY', 'http://user:secret@127.0.0.1:port');
  await expect((await serve({})).run()).rejects.toThrow(/^HTTP_PROXY is not(?!.*secret)/);
});

test('files on another host are named, and taken once it is allowed, as its robots.txt lets them be', async () => {
  const cdn = await serve({
    '/robots.txt': 'User-agent: *\nDisallow: /private',
    '/a.srt': 'a',
    '/b': attachment('filename=b.srt', 'b'),
    '/download/3': attachment('filename=c.srt', 'c'),
    '/list/': page('d.srt'),
  });
  const site = await serve({
    '/subs/': page('get?2', ...['a.srt', 'download/3', 'private.srt', 'list/'].map((path) => `${cdn.origin}/${path}`)),
    '/subs/get?2': redirect(`${cdn.origin}/b`),
  });
  const { notes, isIncomplete } = await site.run();
  expect([isIncomplete, cdn.requests]).toEqual([true, []]);
  expect(notes).toMatch(new RegExp(`^4 links not followed: .* --allow-host ${cdn.host}$`));
  expect(await site.run({ allowHost: [cdn.host] })).toMatchObject({ isIncomplete: false, failed: 0 });
  expect(saved()).toEqual({ 'a.srt': 'a', 'subs/b.srt': 'b', 'subs/c.srt': 'c' });
  expect(cdn.requests.map(({ url }) => url).join()).not.toMatch(/private|d\.srt/);
});

test('a robots.txt that redirects is followed to an allowed host, and to no other', async () => {
  const other = await serve({ '/rules.txt': 'User-agent: *\nDisallow: /subs/b' });
  const site = await serve({
    '/robots.txt': redirect(`${other.origin}/rules.txt`),
    '/subs/': page('a.srt', 'b.srt'),
    '*': 'text',
  });
  expect([(await site.run()).notes, other.requests]).toEqual([
    expect.stringContaining(`--allow-host ${other.host}`),
    [],
  ]);
  expect((await site.run({ allowHost: [other.host] })).taken).toEqual(['/subs/a.srt']);
});

test('a given address may move to an allowed host, but not to its front page', async () => {
  const other = await serve({ '/': page('b.srt'), '/subs/': page('a.srt'), '*': 'text' });
  const site = await serve({ '/subs/': redirect(`${other.origin}/subs/`), '/gone/': redirect(`${other.origin}/`) });
  await site.run({ allowHost: [other.host] });
  expect((await site.run({ allowHost: [other.host] }, '/gone/')).failed).toBe(1);
  expect(saved()).toEqual({ 'subs/a.srt': 'text' });
});
