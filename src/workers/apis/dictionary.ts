import { buildDictionary, writeWordLinks } from '../../services/dictionary/build';
import { relearn } from '../../services/learning/library';
import { drawFromDictionary } from '../../services/review/dictionary';
import { onLibrary } from '../on-library';

export const api = onLibrary({ buildDictionary, writeWordLinks, drawFromDictionary, relearn });
