// Packing and writing a long episode takes longer than a frame, so saving happens here.
import { saveSteps } from '../services/editing/steps';
import { expose } from './expose';

const api = { saveSteps };

export type DeskWorker = typeof api;

expose(api);
