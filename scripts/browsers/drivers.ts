// Debian's own Firefox and WebKitGTK, behind the few operations that the scenario needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../setup/programs.js';

export interface Browser {
  readonly version: string;
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** A real key press, of a letter. */
  press(key: string): Promise<unknown>;
  /** The value of an expression in the page, awaited. */
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const PATIENCE = 60_000;

/** Tries until `attempt` gives something truthy, and otherwise fails with what was waited for. */
export async function waitFor<Result>(what: string, attempt: () => Promise<Result>): Promise<NonNullable<Result>> {
  const deadline = Date.now() + PATIENCE;
  let cause: unknown;
  while (Date.now() < deadline) {
    const result = await attempt().catch((error: unknown) => void (cause = error));
    if (result) return result;
    await sleep(200);
  }
  throw new Error(`Waited in vain for ${what}.`, { cause });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebDriver's commands, by the names that Firefox gives them. */
type Command = 'Navigate' | 'Refresh' | 'PerformActions' | 'ExecuteScript';

interface Session {
  readonly sessionId: string;
  readonly capabilities: { readonly browserVersion: string };
}

function drive(
  session: Session,
  send: (command: Command, body: object) => Promise<unknown>,
  close: Browser['close'],
): Browser {
  const stroke = (value: string) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
  return {
    version: session.capabilities.browserVersion,
    open: (url) => send('Navigate', { url }),
    reload: () => send('Refresh', {}),
    press: (key) => send('PerformActions', { actions: [{ type: 'key', id: 'keyboard', actions: stroke(key) }] }),
    evaluate: (expression) => send('ExecuteScript', { script: `return (${expression})`, args: [] }),
    close,
  };
}

/** Marionette's messages, each sent as its length in bytes, a colon and JSON. */
async function* readMessages(socket: Socket): AsyncGenerator {
  let pending = Buffer.alloc(0);
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk]);
    const start = pending.indexOf(':') + 1;
    // Only one answer is ever awaited, so nothing follows it.
    if (!start || pending.length < start + parseInt(pending.toString('latin1', 0, start))) continue;
    yield JSON.parse(pending.toString('utf8', start));
    pending = Buffer.alloc(0);
  }
}

/** Debian has no geckodriver, so this speaks Marionette, the protocol beneath it. */
export async function launchFirefox(): Promise<Browser> {
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), 'awase-firefox-'));
  const preferences = { 'marionette.port': port, 'intl.accept_languages': 'en-US' };
  const lines = Object.entries(preferences).map(([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const options = ['--headless', '--marionette', '--no-remote', '--profile', profile];
  const firefox = spawn(findProgram('firefox-esr', 'firefox')!, options, { stdio: 'ignore' });
  const exited = once(firefox, 'exit');
  async function stop(): Promise<void> {
    firefox.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const socket = await waitFor('Firefox to start', () => {
      const attempt = connect(port, '127.0.0.1');
      return once(attempt, 'connect').then(() => attempt);
    });
    socket.setTimeout(PATIENCE, () => socket.destroy(new Error('Firefox does not answer.')));
    const messages = readMessages(socket);
    await messages.next(); // The greeting.
    let id = 0;
    const send = async (command: string, body: object) => {
      const text = JSON.stringify([0, ++id, `WebDriver:${command}`, body]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = (await messages.next()).value;
      if (error) throw new Error(`${error.error}: ${error.message}`);
      return result && 'value' in result ? result.value : result;
    };
    return drive(await send('NewSession', {}), send, () => (socket.destroy(), stop()));
  } catch (error) {
    await stop();
    throw error;
  }
}

const PATHS: Record<Command, string> = {
  Navigate: 'url',
  Refresh: 'refresh',
  PerformActions: 'actions',
  ExecuteScript: 'execute/sync',
};

/** WebKitGTK speaks classic WebDriver, and needs a display. */
export async function launchWebKit(): Promise<Browser> {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LANGUAGE: 'en_US', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const stop = (): void => void process.kill(-driver.pid!);

  async function send<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await waitFor('WebKitWebDriver to start', () => send('GET', '/status'));
    const session = await send<Session>('POST', '/session', { capabilities: {} });
    const base = `/session/${session.sessionId}`;
    const post = (command: Command, body: object) => send('POST', `${base}/${PATHS[command]}`, body);
    return drive(session, post, () => send('DELETE', base).finally(stop));
  } catch (error) {
    stop();
    throw error;
  }
}
