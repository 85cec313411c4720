import { Command, InvalidArgumentError } from 'commander';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { CONTENT_SECURITY_POLICY } from './policy';
import { note, print } from './terminal';

/** Never another one unasked: stored work belongs to the origin, port included. */
const PORT = 4649;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

async function serve({ port }: { port: number }): Promise<void> {
  const [{ createServer }, { default: sirv }] = await Promise.all([import('node:http'), import('sirv')]);
  const site = join(realpathSync(process.argv[1]), '../../site');
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    files(request, response);
  }).listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    note(`Port ${port} is taken. If Awase is already running, open http://localhost:${port}/.`);
    note(
      'Otherwise stop the program that uses it: your work is stored under this address, and not under another port.',
    );
    process.exitCode = 1;
    return;
  }
  await print(`Awase is at http://localhost:${(server.address() as AddressInfo).port}/\n`);
}

export const serveCommand = new Command('serve')
  .description('serve the app on this machine')
  .option('--port <number>', 'the port; each port has a library of its own', parsePort, PORT)
  .addHelpText('after', '\nExample:\n  awase serve --port 8080')
  .action(serve);
