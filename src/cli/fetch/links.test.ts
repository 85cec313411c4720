import { expect, test } from 'vitest';
import { html, links, page, refresh, saved, send, serve, versioned } from './testing';

test('a page that only shows a file leads to its raw link, on every run', async () => {
  const site = await serve({
    '/blob/subs/': page('a.srt', 'b.srt', 'c.srt', '/raw/subs/a.srt'),
    '/blob/subs/a.srt': html(links('#L1', '/commits/subs/a.srt', '/raw/subs/z.srt', '/raw/subs/a.srt')),
    '/raw/subs/a.srt': versioned('a'),
    '/blob/subs/b.srt': send(`<!-- shown -->\n<html>${links('?lang=en', '?raw=true')}`),
    '/blob/subs/b.srt?raw=true': versioned('b'),
    '/blob/subs/c.srt': send('1\n00:00:01,000 --> 00:00:02,000\n<a>c</a>', { 'content-type': 'text/html' }),
  });
  expect(await site.run({}, '/blob/subs/')).toMatchObject({ failed: 0, taken: { length: 3 } });
  expect(saved()).toMatchObject({ 'blob/subs/a.srt': 'a', 'blob/subs/b.srt': 'b' });
  expect(await site.run({}, '/blob/subs/')).toMatchObject({ taken: [], unchanged: 3 });
});

test('a refresh is followed like a redirect, and its file is saved once', async () => {
  const site = await serve({
    '/old/': refresh('0; url=/subs/'),
    '/subs/': refresh('1800; url=/logout', links('get/1', '/download/2', '03.srt', 'self')),
    '/subs/get/1': refresh("3;URL='../files/01.srt'", links('../files/01.srt')),
    '/download/2': html('Wait', { refresh: '5; url=/files/02.srt' }),
    '/subs/03.srt': refresh('0;/files/03.srt'),
    '/subs/self': refresh('5; url=self'),
    '*': 'text',
  });
  const { asked, failed } = await site.run({}, '/old/');
  expect(Object.keys(saved()).sort()).toEqual(['subs/01.srt', 'subs/02.srt', 'subs/03.srt']);
  expect([asked.length, failed]).toEqual([10, 0]);
  expect(await site.run({}, '/old/')).toMatchObject({ taken: [], unchanged: 3 });
});

test('a folder on a Git host gives its own files, and no others', async () => {
  const site = await serve({
    '/tree/main/subs': page('/blob/main/subs/a.srt', '/blob/main/subs/make.py', '/blob/main/b.srt'),
    '/blob/main/subs/a.srt': html(links('/raw/main/subs/a.srt')),
    '*': 'text',
  });
  const { asked } = await site.run({}, '/tree/main/subs');
  expect([saved(), asked.length]).toEqual([{ 'blob/main/subs/a.srt': 'text' }, 4]);
});
