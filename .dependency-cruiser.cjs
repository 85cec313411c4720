// The folders of src/, and what each may import. docs/architecture.md says why.
const core = {
  model: [],
  languages: ['model'],
  formats: ['model'],
  extract: ['model', 'formats', 'languages'],
  align: ['model', 'languages'],
  importing: ['model', 'formats', 'languages', 'extract', 'align'],
  editing: ['model', 'languages'],
  corpus: ['model', 'languages', 'formats', 'align'],
  review: ['model'],
};
const CORE = Object.keys(core);
const layers = {
  ...core,
  storage: ['model', 'formats'],
  workers: [...CORE, 'storage'],
  app: [...CORE, 'storage', 'workers'],
  ui: [...CORE, 'app'],
  cli: CORE,
};
const under = (folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([folder, allowed]) => ({
      name: `${folder}-imports`,
      severity: 'error',
      from: { path: under([folder]) },
      to: { path: '^src/', pathNot: under([folder, ...allowed]) },
    })),
    {
      name: 'core-is-pure',
      severity: 'error',
      from: { path: under(CORE) },
      to: { path: 'node_modules/(react|dexie|zustand|comlink)' },
    },
    {
      name: 'node-only-in-cli',
      severity: 'error',
      from: { pathNot: under(['cli']) },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '(\\.test|/testing)\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
