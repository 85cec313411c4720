// Packing and writing a long episode takes longer than a frame, so saving happens here.
import { saveSteps } from '../../services/editing/steps';
import { onLibrary } from '../on-library';

export const api = onLibrary({ saveSteps });
