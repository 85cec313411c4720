// Apart from the other corpus jobs, so that it starts at once.
import { searchPairs } from '../../services/corpus/search';
import { onLibrary } from '../on-library';

export const api = onLibrary({ searchPairs });
