import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/setup/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: 'list',
  use: { launchOptions, locale: 'en-US', viewport: { width: 1280, height: 720 }, actionTimeout: 20_000 },
});
