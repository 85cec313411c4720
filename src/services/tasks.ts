// Every task that a pool's thread can run, in the browser or for the command. A thread loads only those it is asked for.
import { perform, type Reply, type Tasks } from '../base/pool';

const importing = async () => (await import('../importing/tasks')).importTasks;
const scoring = async () => (await import('../corpus/scores')).scoreTasks;
const examining = async () => (await import('../corpus/build/examine-texts')).examineTasks;
const punctuating = async () => (await import('../corpus/build/punctuation')).punctuationTasks;
const realigning = async () => (await import('./realign/tasks')).realignTasks;

type NamesIn<Load> = Load extends () => Promise<infer Own> ? keyof Own : never;
type TaskName = NamesIn<typeof importing | typeof scoring | typeof examining | typeof punctuating | typeof realigning>;

const TASKS: Record<TaskName, () => Promise<Tasks>> = {
  scanFile: importing,
  listTerms: importing,
  profile: importing,
  compareProfiles: importing,
  judge: importing,
  align: importing,
  scoreSides: scoring,
  examineTexts: examining,
  punctuateSides: punctuating,
  realignBundle: realigning,
};

export const performTask = (name: string, given: unknown[]): Promise<Reply> =>
  perform(TASKS[name as TaskName](), name, given);
