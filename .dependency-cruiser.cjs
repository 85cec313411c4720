// The folders of src/, and what each may import. docs/architecture.md says why.
const core = {
  base: [],
  model: ['base'],
  languages: ['base', 'model'],
  formats: ['base', 'model', 'merge', 'migrations/records'],
  extract: ['base', 'model', 'formats', 'languages'],
  learning: ['base', 'model', 'languages'],
  meaning: ['base', 'model', 'languages', 'learning'],
  sentences: ['base', 'model', 'languages'],
  score: ['base', 'model', 'languages', 'meaning', 'learning', 'sentences'],
  punctuation: ['base', 'model', 'sentences'],
  align: ['base', 'model', 'languages', 'meaning', 'learning'],
  importing: ['base', 'model', 'formats', 'languages', 'meaning', 'learning', 'extract', 'align', 'merge'],
  editing: ['base', 'model', 'languages', 'meaning', 'sentences'],
  merge: ['base', 'model', 'migrations/records'],
  'migrations/records': ['base', 'model', 'merge'],
  corpus: ['base', 'model', 'languages', 'meaning', 'learning', 'sentences', 'punctuation', 'score', 'formats'],
  dictionary: ['base', 'model', 'languages', 'formats', 'align', 'corpus'],
  review: ['base', 'model', 'sentences'],
};
const CORE = [...Object.keys(core), 'services', 'migrations/library'];
const layers = {
  ...core,
  services: CORE,
  'migrations/library': CORE,
  'migrations/database': ['migrations/records'],
  storage: [...CORE, 'migrations/database'],
  workers: [...CORE, 'storage'],
  web: [...CORE, 'storage', 'workers'],
  cli: [...CORE, 'storage'],
};
// The folders of src/web, lowest first. Each may import only those before it.
const web = `kit session saving people listings frozen page threshold styles export queue quality team corpus dictionary
  review import library editor shell`.split(/\s+/);
const under = (folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([folder, allowed]) => ({
      name: `${folder}-imports`,
      severity: 'error',
      from: { path: under([folder]) },
      to: { path: '^src/', pathNot: under([folder, ...allowed]) },
    })),
    ...web.map((folder, at) => ({
      name: `web-${folder}-imports`,
      severity: 'error',
      from: { path: `^src/web/${folder}/` },
      to: { path: '^src/web/', pathNot: `^src/web/(${web.slice(0, at + 1).join('|')})/` },
    })),
    {
      name: 'core-is-pure',
      severity: 'error',
      from: { path: under(CORE) },
      to: { path: 'node_modules/(react|dexie|zustand|comlink)' },
    },
    {
      name: 'dexie-only-in-storage',
      severity: 'error',
      from: { pathNot: under(['storage', 'migrations/database']) },
      to: { path: 'node_modules/dexie' },
    },
    {
      name: 'components-reach-storage-through-state',
      severity: 'error',
      from: { path: '^src/web/.*\\.tsx$' },
      to: { path: under(['storage']) },
    },
    {
      name: 'no-routes-in-state',
      severity: 'error',
      from: { path: '^src/web/.*/state/' },
      to: { path: 'node_modules/(wouter|react-dom)|\\.tsx$' },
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
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '(\\.test|/testing)\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
