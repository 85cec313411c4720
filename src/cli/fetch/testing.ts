// Sites on this machine for the crawler's tests, and a folder to save to.
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, onTestFinished, vi } from 'vitest';
import { isClutter } from '../../formats/containers/clutter';
import { ORIGINS_FILE } from '../../formats/containers/origins';
import { crawl, type CrawlTotals, type FetchOptions, type Listener } from './crawler';

type Handler = (response: ServerResponse, request: IncomingMessage) => unknown;

interface Run extends Omit<CrawlTotals, 'taken'> {
  readonly notes: string;
  readonly taken: string[];
  readonly asked: string[];
}

interface Site {
  readonly origin: string;
  readonly host: string;
  readonly server: Server;
  readonly requests: { url: string; at: number; agent?: string }[];
  run(options?: Partial<FetchOptions>, path?: string): Promise<Run>;
}

export let out: string;

beforeEach(() => {
  for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY']) vi.stubEnv(name, '').stubEnv(name.toLowerCase(), '');
  const parent = mkdtempSync(join(tmpdir(), 'awase-fetch-'));
  out = join(parent, 'out');
  return () => rmSync(parent, { recursive: true });
});

export const send =
  (body: string | Buffer, headers = {}, status = 200): Handler =>
  (response) =>
    response.writeHead(status, headers).end(body);
export const links = (...hrefs: string[]): string => hrefs.map((href) => `<a href="${href}">link</a>`).join('');
export const page = (...hrefs: string[]): Handler => send(links(...hrefs), { 'content-type': 'text/html' });
export const html = (body: string, headers = {}): Handler =>
  send(`<!DOCTYPE html>${body}`, { 'content-type': 'text/html', ...headers });
export const refresh = (content: string, body = ''): Handler =>
  html(`<meta http-equiv="Refresh" content="${content}">${body}`);
export const redirect = (location: string): Handler => send('', { location }, 302);
export const attachment = (value: string, body = 'text'): Handler =>
  send(body, { 'content-disposition': `attachment; ${value}` });
export const versioned =
  (text: string): Handler =>
  (response, request) =>
    (request.headers['if-none-match'] === text ? send('', {}, 304) : send(text, { etag: text }))(response, request);
export const inTurn =
  (...handlers: Handler[]): Handler =>
  (...given) =>
    (handlers.length > 1 ? handlers.shift()! : handlers[0])(...given);

/** A route is a file's text, or a handler. */
export async function serve(routes: Record<string, string | Handler>): Promise<Site> {
  const requests: Site['requests'] = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url!, at: Date.now(), agent: request.headers['user-agent'] });
    const route = routes[request.url!] ?? routes['*'] ?? send('', {}, 404);
    (typeof route === 'string' ? send(route) : route)(response, request);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;
  const limits = { maxDepth: 20, maxPages: 100, maxFileSize: 1, maxTotalSize: 10 };
  async function run(options = {}, path = '/subs/'): Promise<Run> {
    requests.length = 0;
    const [notes, taken]: string[][] = [[], []];
    const listener: Listener = {
      note: (text) => notes.push(text),
      take: (url) => taken.push(url.slice(origin.length)),
    };
    const all = { out, userAgent: 'Awase/1', delay: 0, timeout: 10, ...limits, ...options };
    const totals = await crawl([new URL(path, origin)], all, listener);
    return { ...totals, notes: notes.join('\n'), taken, asked: requests.map(({ url }) => url) };
  }
  return { origin, host, server, requests, run };
}

/** What was saved, by its path under the site's folder. */
export function saved(): Record<string, string> {
  const paths = existsSync(out) ? readdirSync(out, { recursive: true, encoding: 'utf8' }) : [];
  const files = paths.filter(
    (path) => statSync(join(out, path)).isFile() && !path.endsWith(ORIGINS_FILE) && !isClutter(path),
  );
  return Object.fromEntries(files.map((path) => [path.replace(/^[^/]*\//, ''), readFileSync(join(out, path), 'utf8')]));
}
