import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from '../src/cli/policy';

export interface Site {
  readonly url: string;
  stop(): Promise<void>;
}

const SUB_PATH = '/some/sub-path';

/** Serves the built site for tests and benchmarks: under a sub-path as Pages would, and with `awase serve`'s header. */
export async function serveSite(folder = 'dist/site'): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    request.url = request.url?.startsWith(SUB_PATH) ? request.url.slice(SUB_PATH.length) : '/outside-the-site';
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    // Their names hold their hashes, and every job's worker asks for them again.
    if (request.url.startsWith('/assets/')) response.setHeader('Cache-Control', 'max-age=3600');
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
