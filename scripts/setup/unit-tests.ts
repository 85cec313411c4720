import 'fake-indexeddb/auto';
import { configureGlobal } from 'fast-check';

configureGlobal({ seed: 20270101 });
