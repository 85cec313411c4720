import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        ssr: { noExternal: true },
        build: { outDir: 'dist/cli', target: 'node20', rolldownOptions: { input: { awase: 'src/cli/main.ts' } } },
      }
    : {
        base: './',
        plugins: [react()],
        worker: { format: 'es' as const },
        build: { outDir: 'dist/site' },
        test: { include: ['src/**/*.test.ts'], setupFiles: 'scripts/setup/unit-tests.ts', testTimeout: 60_000 },
      },
);
