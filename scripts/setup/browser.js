// Installs what the Playwright tests need and this machine lacks.
import { execSync } from 'node:child_process';
import { howToInstall, installPrograms } from './programs.js';

const missing = installPrograms(['chromium', 'fonts', 'ffmpeg', 'libreoffice']);

const optional = missing.filter((name) => name !== 'chromium');
if (optional.length) {
  console.warn(howToInstall(optional));
  console.warn(
    'Without fonts, screenshots show boxes. Tests that need ffmpeg or LibreOffice are skipped, except in CI.',
  );
}
if (missing.includes('chromium')) execSync('npx playwright install chromium', { stdio: 'inherit' });
