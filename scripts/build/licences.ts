// Vite's own `build.license` does not see what workers bundle, and they hold the largest libraries.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^\0?(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;
/** The service worker is built apart, after the plug-ins have run. Workbox's packages share one licence. */
const SERVICE_WORKER = 'node_modules/workbox-core';

/** What a package's own files lack: the text of the LGPL with a way to the source. */
const ADDITIONS: Record<string, string[]> = {
  '7z-wasm': [
    'This is 7-Zip 24.09, compiled to WebAssembly. Its source is at https://www.7-zip.org/a/7z2409-src.tar.xz, and the\n' +
      'patches and script that compile it at https://github.com/use-strict/7z-wasm. To use your own build of it, replace\n' +
      'that package and build Awase again.',
    readFileSync('scripts/build/LGPL-2.1.txt', 'utf8').trimEnd(),
  ],
};

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /licen[cs]e|copying|notice|unrar/i.test(file));
  const texts = files.flatMap((file) =>
    /\.(txt|md)$|^[^.]+$/i.test(file) && !/licenses$/i.test(file)
      ? readFileSync(join(folder, file), 'utf8').trim()
      : [],
  );
  return [`${name} ${version} (${license})`, ...texts, ...(ADDITIONS[name] ?? [])].join('\n\n');
}

/** `collect` goes into every bundle of a build, and `publish` writes what they found to licences.txt. */
export function licences(): { collect: () => Plugin; publish: Plugin } {
  const folders = new Set(['.', SERVICE_WORKER]);
  return {
    collect: () => ({
      name: 'collect-licences',
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) folders.add(PACKAGE_FOLDER.exec(id)?.[1] ?? '.');
      },
    }),
    publish: {
      name: 'publish-licences',
      generateBundle() {
        const source = [...folders]
          .map(noticeOf)
          .sort()
          .join(`\n\n${'-'.repeat(80)}\n\n`);
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
      },
    },
  };
}
