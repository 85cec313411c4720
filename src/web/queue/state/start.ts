import type { Message } from '../../../base/message';
import type { QueueSource } from '../../../services/queue';
import { callWorker, type JobControl } from '../../kit/jobs';

export type { QueueSource };

/** Gives the queue's key. */
export const createQueue = (title: Message, source: QueueSource, control: JobControl): Promise<string> =>
  callWorker('library', (api, onProgress) => api.createQueue(title, source, onProgress), control);
