import { TableImport } from '../services/importing/tables';
import { library } from '../storage/library';
import { expose } from './expose';

const api = new TableImport(library);

export type TablesWorker = typeof api;

expose(api);
