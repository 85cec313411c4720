// Installs what the Playwright tests need and this machine lacks.
import { execSync } from 'node:child_process';
import { howToInstall, installPrograms } from './programs.js';

const missing = installPrograms(['chromium', 'shell', 'fonts', 'ffmpeg', 'libreoffice']);

if (missing.length) console.warn(howToInstall(missing));
if (missing.includes('fonts'))
  console.warn('The tests pass without Chinese and Japanese fonts, but screenshots show boxes.');
if (missing.includes('ffmpeg') || missing.includes('libreoffice'))
  console.warn('Tests that need ffmpeg or LibreOffice are skipped, and in CI they fail.');
if (missing.includes('chromium')) {
  console.warn('Fetching Playwright’s own Chromium instead.');
  execSync('npx playwright install chromium', { stdio: 'inherit' });
}
