import react from '@vitejs/plugin-react';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { licences } from './scripts/build/licences.ts';
import { CONTENT_SECURITY_POLICY } from './src/cli/policy.ts';

/** In the page itself, since a static host may set no headers. The development server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
  ],
};

/** 7-Zip looks for its wasm beside its own chunk. */
const sevenZip: Plugin = {
  name: 'seven-zip',
  generateBundle() {
    const source = readFileSync('node_modules/7z-wasm/7zz.wasm');
    this.emitFile({ type: 'asset', fileName: 'assets/7zz.wasm', source });
  },
};

/** For the command, Vite does not copy the files that code names by `new URL(…, import.meta.url)`. */
const binaryAssets: Plugin = {
  name: 'binary-assets',
  renderChunk: (code, { fileName }) =>
    code.replace(
      /(?<=new URL\(["'])\.\/weights(?=\/\w+\.bin)/g,
      `./${posix.relative(posix.dirname(fileName), 'weights')}`,
    ),
  generateBundle() {
    for (const path of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
      const name = /weights[\\/](\w+\.bin)$/.exec(path)?.[1];
      if (name) this.emitFile({ type: 'asset', fileName: `weights/${name}`, source: readFileSync(`src/${path}`) });
    }
  },
};

const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: false,
    workbox: { globPatterns: ['**/*'], maximumFileSizeToCacheInBytes: 8e6, clientsClaim: true },
    manifest: {
      name: 'Awase',
      short_name: 'Awase',
      description: 'Build Chinese-Japanese parallel corpora from subtitles',
      theme_color: '#2b4a9b',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      ],
    },
  });

const checks = { bundlerTimings: false };

function site(): UserConfig {
  const { collect, publish } = licences();
  return {
    base: './',
    plugins: [react(), contentSecurityPolicy, collect(), publish, offline()],
    // Packages that the development server finds late make it reload the page, in the middle of an import.
    optimizeDeps: { entries: ['index.html', 'src/workers/worker.ts'] },
    // 7-Zip imports Node's `module` only when it runs in Node.
    worker: { format: 'es', plugins: () => [collect()], rolldownOptions: { external: ['module'], checks } },
    build: {
      outDir: 'dist/site',
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      reportCompressedSize: false,
      rolldownOptions: { checks },
    },
  };
}

/** Bundled whole, so that the installed command needs no other package. */
function command(): UserConfig {
  const { collect, publish } = licences();
  return {
    publicDir: false,
    plugins: [sevenZip, binaryAssets, collect(), publish],
    ssr: { noExternal: true },
    build: {
      outDir: 'dist/cli',
      target: 'node20',
      reportCompressedSize: false,
      rolldownOptions: { input: { awase: 'src/cli/main.ts' }, output: { topLevelVar: false }, checks },
    },
  };
}

export default defineConfig(({ isSsrBuild }) => ({ logLevel: 'warn', ...(isSsrBuild ? command() : site()) }));
