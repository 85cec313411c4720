import { TableImport } from '../../services/importing/tables';
import { library } from '../../storage/library';

export const api = new TableImport(library);
