// A round as rows of text, for a spreadsheet or a script. Headings are in English, like the other exports' fields.
import { countsOf, isDisputed } from '../round/polls';
import { QUESTIONS, rewriteOf, type Poll } from '../round/questions';
import type { Answer, Item, LedRound, Range } from '../round/round';
import type { Estimate } from '../statistics/ratio';
import type { Case } from './cases';
import type { Spread } from './spread';
import type { QuestionResults } from './step';
import type { Results } from './tally';

export const TABLES = ['results', 'disputed', 'answers'] as const;

export type TableKind = (typeof TABLES)[number];

type NameOf = (person: string) => string;

const decimal = (value?: number): string => (value === undefined ? '' : String(Number(value.toFixed(4))));

function stepRows(step: QuestionResults, round: LedRound, nameOf: NameOf): (string | number | undefined)[][] {
  const { categories } = QUESTIONS[step.question];
  const spreadRows = (scope: string, name: string, { counts, mean }: Spread) => [
    ...counts.map((count, category) => [scope, name, `answered ${categories[category]}`, count]),
    ...(mean ? [[scope, name, step.question === 'entry' ? 'accuracy' : 'mean', ...estimated(mean)]] : []),
  ];
  const systems = round.plan.systems ?? [];
  return [
    ['all', '', 'tasks', step.tasks],
    ['all', '', 'complete', step.complete],
    ['all', '', 'alpha', step.alpha],
    ...[...step.votes].flatMap(([answers, row]) =>
      row.map((count, votes) => ['all', '', `${categories[1]}: ${votes} of ${answers}`, count]).reverse(),
    ),
    ...spreadRows('all', '', step.all),
    ...systems.flatMap(({ name, bleu, chrf }) => [
      ['system', name, 'BLEU', bleu],
      ['system', name, 'chrF', chrf],
    ]),
    ...[...step.systems].flatMap(([system, spread]) => spreadRows('system', systems[system].name, spread)),
    ...[...step.groups].flatMap(([group, spread]) => spreadRows('group', group, spread)),
    ...[...step.people].flatMap(([person, spread]) => spreadRows('reviewer', nameOf(person), spread)),
  ].map((row) => [step.question, ...row]);
}

const estimated = (estimate?: Estimate): (number | undefined)[] => [estimate?.value, ...(estimate?.interval ?? [])];

export function resultRows({ steps, rates }: Results, round: LedRound, nameOf: NameOf): string[][] {
  const header = ['question', 'scope', 'name', 'measure', 'value', '95% low', '95% high'];
  const rateRows = Object.entries(rates ?? {}).flatMap(([kind, { pairs, characters }]) => [
    ['equivalence', 'all', '', `${kind}: share of pairs`, ...estimated(pairs)],
    ['equivalence', 'all', '', `${kind}: share of characters`, ...estimated(characters)],
  ]);
  const rows = [header, ...steps.flatMap((step) => stepRows(step, round, nameOf)), ...rateRows];
  return rows.map((row) => header.map((_, at) => (typeof row[at] === 'string' ? row[at] : decimal(row[at]))));
}

function answerText(answer: Answer, poll: Poll, { source, target }: Item): string {
  const { categories, categoryOf } = QUESTIONS[poll.question];
  const category = categories[categoryOf(answer, poll)];
  if (typeof answer !== 'object') return rewriteOf(answer, target) ?? category;
  const marked = (text: string, ranges: readonly Range[]): string =>
    ranges.map((range) => text.slice(...range)).join(' ');
  const parts = {
    omitted: marked(source, answer.omitted),
    added: marked(target, answer.added),
    rewritten: answer.equivalent,
  };
  return (
    Object.entries(parts)
      .flatMap(([kind, text]) => (text ? `${kind}: ${text}` : []))
      .join('; ') || category
  );
}

export const answerHeader = ({ languages }: LedRound, people: readonly string[], nameOf: NameOf): string[] =>
  ['item', ...languages, 'systems', 'question', 'edit', 'outcome', 'disputed', 'set apart'].concat(people.map(nameOf));

/** One row for each answered task of an item, with a column for each of `people`. */
export function answerRows(found: Case, round: LedRound, people: readonly string[], onlyDisputed: boolean): string[][] {
  const { number, item, standing, polls, proposals } = found;
  const isApart = standing === 'changed';
  return polls.flatMap((poll) => {
    const disputed = !isApart && isDisputed(poll, countsOf(poll));
    if (onlyDisputed ? !disputed : !poll.votes.length && !poll.edit) return [];
    const proposal =
      poll.question === 'equivalence'
        ? (proposals.find(({ outcome }) => outcome !== 'declined') ?? proposals.at(0))
        : proposals.find(({ text }) => text === poll.edit?.text);
    const systems = item.systems?.map((system) => round.plan.systems?.[system].name).join('; ') ?? '';
    const answers = new Map(poll.votes.map(({ by, answer }) => [by, answerText(answer, poll, item)]));
    const about = [String(number + 1), item.source, item.target, systems, poll.question];
    const flags = [disputed, isApart].map((flag) => (flag ? 'yes' : ''));
    const given = people.map((person) => answers.get(person) ?? '');
    return [[...about, proposal?.text ?? '', proposal?.outcome ?? '', ...flags, ...given]];
  });
}
