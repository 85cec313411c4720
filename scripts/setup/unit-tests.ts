import 'fake-indexeddb/auto';
import { configureGlobal } from 'fast-check';
import { vi } from 'vitest';

configureGlobal({ seed: 20270101 });

// Newer versions of Node have a `navigator`, which differs by machine. The tests always see a Mac's, the least like CI's.
vi.stubGlobal('navigator', { platform: 'MacIntel', userAgent: 'Node.js', languages: ['en'], hardwareConcurrency: 2 });
