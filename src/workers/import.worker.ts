import { previewsOf } from '../importing/preview';
import { replaceFile, tryReplacement } from '../services/editing/replace';
import { receiveFiles, reviseImport, storeImport } from '../services/importing';
import { expose, onLibrary } from './expose';

const api = { ...onLibrary({ receiveFiles, reviseImport, storeImport, tryReplacement, replaceFile }), previewsOf };

export type ImportWorker = typeof api;

expose(api);
