import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isClutter } from '../../formats/containers/clutter';
import { DownloadFolder } from './folder';
import { attachment, out, page, saved, send, serve, versioned } from './testing';

/** A forum that gives a new session to a visitor without a live one. `write` puts the id in a link. */
async function serveForum(write) {
  const forum = { live: new Set(), sessions: 0 };
  const answer = (response, request) => {
    const sent = /x\d{7}/.exec(request.url)?.[0];
    const id = forum.live.has(sent) ? sent : `x${1e6 + ++forum.sessions}`;
    forum.live.add(id);
    const topic = /t=(\d)/.exec(request.url)?.[1];
    if (!topic) return page(...[1, 2, 3].map((one) => write('topic', `t=${one}`, id)))(response);
    if (id !== sent) return send('', {}, 403)(response);
    if (request.url.includes('topic')) return page(write('get', `t=${topic}`, id), write('index', '', id))(response);
    versioned(topic)(response.setHeader('content-disposition', 'attachment; filename=01.srt'), request);
  };
  return { ...(await serve({ '/robots.txt': '', '*': answer })), expire: () => forum.live.clear() };
}
const withSid = (path, query, id) => `${path}?${query}&sid=${id}`;
const FORUM_FILES = Object.fromEntries([1, 2, 3].map((topic) => [`subs/topic/t=${topic}/01.srt`, `${topic}`]));

test.each([
  ['sid', withSid],
  ['PHPSESSID', (path, query, id) => `${path}?PHPSESSID=${id}&${query}`],
  ['jsessionid', (path, query, id) => `${path};jsessionid=${id}?${query}`],
])('a session id (%s) is sent, but names no file or folder', async (_, write) => {
  const site = await serveForum(write);
  await site.run();
  expect(await site.run()).toMatchObject({ taken: [], unchanged: 3, failed: 0 });
  expect(saved()).toEqual(FORUM_FILES);
});

test('a sid that names a series is kept', async () => {
  const site = await serve({
    '/robots.txt': '',
    '/subs/': page('show?id=1', 'show?id=2'),
    '/subs/show?id=1': page('get?sid=aaaaaaaaaaaaaaaa&n=1', 'get?sid=aaaaaaaaaaaaaaaa&n=2'),
    '/subs/show?id=2': page('get?sid=bbbbbbbbbbbbbbbb&n=1', 'get?sid=bbbbbbbbbbbbbbbb&n=2'),
    '*': (response, { url }) => attachment(`filename=${url.at(-1)}.srt`, url)(response),
  });
  expect((await site.run()).taken).toHaveLength(4);
});

test('a crawl that goes on uses a live session', async () => {
  const site = await serveForum(withSid);
  await site.run({ maxPages: 2 });
  site.expire();
  expect([await site.run(), saved()]).toMatchObject([{ failed: 0, isIncomplete: false }, FORUM_FILES]);
});

test.each([1, 2, 3])('runs of %i pages each finish a site, and then begin again', async (maxPages) => {
  const routes = { '/subs/': page('1/', '2/', '3/'), '/robots.txt': '', '*': 'text' };
  for (const name of '123') routes[`/subs/${name}/`] = page('../', 'a.srt', 'more/');
  for (const name of '123') routes[`/subs/${name}/more/`] = page('b.srt');
  const site = await serve(routes);
  const runs = [];
  do runs.push(await site.run({ maxPages }));
  while (runs.at(-1).isIncomplete && runs.length < 8);
  expect([runs.flatMap(({ taken }) => taken).length, Object.keys(saved()).length]).toEqual([6, 6]);
  for (const { asked } of runs) expect(asked.filter((url) => url.endsWith('/')).length).toBeLessThanOrEqual(maxPages);
  expect([readdirSync(out).length, (await site.run()).unchanged]).toEqual([1, 6]);
});

test('a crawl that goes on takes what is new on the given page and what failed, and a dry run keeps its place', async () => {
  const routes = { '/subs/': page('a.srt', '1/', '2/'), '/subs/1/': page(), '/subs/2/': page('b.srt') };
  const site = await serve(routes);
  await site.run({ maxPages: 2 });
  expect(readdirSync(out).map(isClutter)).toEqual([true]);
  Object.assign(routes, { '/subs/': page('a.srt', '1/', '2/', 'new.srt'), '*': 'text' });
  const listed = await site.run({ maxPages: 2, dryRun: true });
  expect(listed.taken).toEqual(['/subs/a.srt', '/subs/new.srt', '/subs/2/b.srt']);
  expect((await site.run({ maxPages: 2 })).taken).toEqual(listed.taken);
});

test('a crawl that goes on reads a page that was down, but not one that is gone', async () => {
  const routes = { '/subs/': page('1/', 'gone/', '2/'), '/subs/1/': send('', {}, 503), '/subs/2/': page() };
  const site = await serve(routes);
  await site.run({ maxPages: 3 });
  Object.assign(routes, { '/subs/1/': page('a.srt'), '/subs/1/a.srt': 'text' });
  expect(await site.run({ maxPages: 3 })).toMatchObject({ taken: ['/subs/1/a.srt'], failed: 0, isIncomplete: false });
});

test('a run while the site is down does not lose the place', async () => {
  const routes = { '/subs/': page('1/', '2/'), '/subs/1/': page(), '/subs/2/': page('b.srt'), '*': 'text' };
  const site = await serve(routes);
  await site.run({ maxPages: 2 });
  routes['/robots.txt'] = send('', {}, 503);
  expect((await site.run({ maxPages: 2 })).failed).toBe(2);
  delete routes['/robots.txt'];
  expect((await site.run({ maxPages: 2 })).taken).toEqual(['/subs/2/b.srt']);
});

test('a file that no run has room for fails, and holds up no other', async () => {
  const site = await serve({ '/subs/': page('a.srt', 'b.srt'), '/subs/a.srt': 'a'.repeat(2000), '*': 'text' });
  expect(await site.run({ maxTotalSize: 0.001 })).toMatchObject({ taken: ['/subs/b.srt'], failed: 1 });
});

test('a file that was recorded with a session id is not saved again', async () => {
  const site = await serveForum(withSid);
  const folder = ['127.0.0.1_' + site.host.split(':')[1], 'subs', 'topic', 't=1&sid=x0000001'];
  new DownloadFolder(out).save(`${site.origin}/subs/get?t=1&sid=x0000001`, [...folder, '01.srt'], Buffer.from('1'), {});
  expect(await site.run()).toMatchObject({ taken: { length: 2 }, unchanged: 1 });
});
