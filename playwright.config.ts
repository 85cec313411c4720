import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/setup/chromium.js';
import { headlessShell } from './scripts/setup/programs.js';

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: 'list',
  use: {
    launchOptions: {
      ...launchOptions,
      executablePath: process.env.CHROME_PATH ?? headlessShell() ?? launchOptions.executablePath,
    },
    serviceWorkers: 'block',
    locale: 'en-US',
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
  },
});
