import { defineConfig } from 'vitest/config';

/** Tests that use a database or a store, or mock a module. The others share their modules, and load them once. */
const ISOLATED = ['src/{web,services,migrations,cli}/**/*.test.ts', 'src/**/asset.test.ts'];

export default defineConfig({
  test: {
    setupFiles: 'scripts/setup/unit-tests.ts',
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: ['{src,scripts}/**/*.test.ts'], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
