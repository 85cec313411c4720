import { Coverage } from '../model/coverage';
import type { Episode } from '../model/episode';
import type { Decision, Row } from '../model/row';
import type { Summary } from '../model/summary';
import { ranked } from './ranked';
import { claimKey, groupingOf, stanceOf } from './work';

type Decided = Row & { readonly state: Decision };

const decidedRows = ({ rows, others = [] }: Episode): Decided[] =>
  [...rows, ...others].filter((row): row is Decided => row.state.is !== 'suggested');

/** Every verdict on record, standing or not. One that its own author has replaced is not counted again. */
export function verdictsIn(episode: Episode): Decision[] {
  const decided = decidedRows(episode);
  const replaced = new Set(decided.flatMap(({ state }) => (state.overrules ?? []).map((key) => `${state.by} ${key}`)));
  const counts = (row: Decided): boolean =>
    !replaced.size || !replaced.has(`${row.state.by} ${claimKey(episode, row)}`);
  return decided.filter(counts).map(({ state }) => state);
}

/**
 * Compares the verdicts that people gave without seeing each other's, by grouping and stance. So neither settling a
 * dispute nor correcting the text changes it.
 */
export function agreementIn(episode: Episode): Summary['agreement'] {
  const agreement = { compared: 0, agreed: 0 };
  if (!episode.others?.length) return agreement;
  const independent = decidedRows(episode).filter(({ state }) => !state.overrules);
  const earlier = new Coverage();
  for (const row of ranked(independent, (each) => [-each.state.at, groupingOf(episode, each)])) {
    const rivals = (earlier.overlapping(row) as Decided[]).filter(({ state }) => state.by !== row.state.by);
    const isAlike = (rival: Row): boolean =>
      stanceOf(rival) === stanceOf(row) && groupingOf(episode, rival) === groupingOf(episode, row);
    if (rivals.length) agreement.compared++;
    if (rivals.some(isAlike)) agreement.agreed++;
    earlier.add(row);
  }
  return agreement;
}
