// Debian's own Firefox and WebKitGTK, behind the few operations that the scenario needs.
import { firefox } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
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

/** Tries until `attempt` gives something truthy, and otherwise fails with what was waited for. */
export async function waitFor<Result>(what: string, attempt: () => Promise<Result>): Promise<NonNullable<Result>> {
  const deadline = Date.now() + 60_000;
  let cause: unknown;
  while (Date.now() < deadline) {
    const result = await attempt().catch((error: unknown) => void (cause = error));
    if (result) return result;
    await sleep(200);
  }
  throw new Error(`Waited in vain for ${what}.`, { cause });
}

/** Playwright drives a stock Firefox over WebDriver BiDi. */
export async function launchFirefox(): Promise<Browser> {
  const executablePath = findProgram('firefox-esr', 'firefox');
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  const page = await browser.newPage({ locale: 'en-US' });
  return {
    version: browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    press: (key) => page.keyboard.press(key),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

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
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await waitFor('WebKitWebDriver to start', () => send('GET', '/status'));
    type Session = { sessionId: string; capabilities: { browserVersion: string } };
    const { sessionId, capabilities } = await send<Session>('POST', '/session', { capabilities: {} });
    const post = (command: string, body: object) => send('POST', `/session/${sessionId}/${command}`, body);
    const stroke = (value: string) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
    return {
      version: capabilities.browserVersion,
      open: (url) => post('url', { url }),
      reload: () => post('refresh', {}),
      press: (key) => post('actions', { actions: [{ type: 'key', id: 'keyboard', actions: stroke(key) }] }),
      evaluate: (expression) => post('execute/sync', { script: `return (${expression})`, args: [] }),
      close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
