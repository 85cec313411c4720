import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The Chromium or Chrome that this machine already has. Without one, Playwright uses its own. */
export function installedChromium() {
  return [
    process.env.CHROME_PATH ?? '',
    ...process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ].find(existsSync);
}

export const launchOptions = {
  executablePath: installedChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-sync'],
};
