import { addTo } from '../../base/collections';
import type { QuestionId } from '../../review/round/round';
import { assignmentsIn, workloadOf, type Workload } from '../../review/round/tasks';
import type { Library } from '../library';
import { chunksOf, readRound } from './reading';

/** For each question, how many tasks a person has in each chunk, and how many of them are answered. */
export type Agenda = ReadonlyMap<QuestionId, readonly Workload[]>;

export async function agendaOf(library: Library, id: string, person: string): Promise<Agenda> {
  const round = await readRound(library, id);
  const agenda = new Map<QuestionId, Workload[]>();
  for await (const chunk of chunksOf(library, round)) {
    for (const [question, tasks] of assignmentsIn(round, chunk, person)) {
      const workload = workloadOf(tasks);
      addTo(agenda, question, workload);
    }
  }
  return agenda;
}
