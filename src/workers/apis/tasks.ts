// A thread of another worker's pool.
import { performTask } from '../../services/tasks';

export const api = { perform: performTask };
