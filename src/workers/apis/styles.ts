import { applyStyles, reportOnSources } from '../../services/editing/styles';
import { onLibrary } from '../on-library';

export const api = onLibrary({ reportOnSources, applyStyles });
