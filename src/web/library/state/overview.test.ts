import { expect, test } from 'vitest';
import { ann, episodeOf } from '../../../model/testing';
import { summarise } from '../../../services/library/summarise';
import { linesOf, tabulate } from './overview';

const listing = (id, lines, more = {}) => ({
  ...summarise(episodeOf(lines, { id, series: id.slice(0, -1), name: `0${id.at(-1)}` })),
  ...more,
});
const LISTINGS = [
  listing('Bakery1', ['?a = A']),
  listing('Bakery2', ['?a = A', '?b = B'], { workedAt: 5 }),
  listing('Bakery3', ['a = A']),
  listing('Ferry1', ['?a = A', '?b = B', '?c = C', '?d = D']),
  listing('Ferry2', ['?a = A'], { people: { [ann.by]: 1 }, days: { '2027-01-31': 1 } }),
];
const handOuts = new Map([
  [
    'Ferry1',
    [
      { to: 'Ann', at: 1 },
      { to: 'Bo', at: 1, returnedAt: 2 },
    ],
  ],
  ['Ferry2', [{ to: 'Bo', at: 1, returnedAt: 2 }]],
]);
const table = (view) =>
  tabulate(
    LISTINGS,
    { query: '', ...view },
    { handOuts, countPairs: ({ length }) => length, isOutdated: ({ name }) => name === '03' },
  );
const ids = (view) =>
  linesOf(table(view), view.sort, () => true)
    .flatMap((line) => (line.lines ? [] : line.episodes[0].id))
    .join(' ');

test('an episode has one status, and a series counts them', () => {
  expect(table().map(({ statuses, people }) => [Object.fromEntries(statuses), people])).toEqual([
    [{ new: 1, started: 1, done: 1 }, []],
    [{ out: 1, returned: 1 }, ['Ann']],
  ]);
});

test.each([
  [{ query: '02 ＢＡＫ' }, 'Bakery2'],
  [{ status: 'returned' }, 'Ferry2'],
  [{ status: 'outdated' }, 'Bakery3'],
  [{ status: 'doubtful', query: 'bakery' }, 'Bakery1 Bakery2'],
  [{ person: 'bo' }, 'Ferry1 Ferry2'],
  [{ sort: { by: 'doubts', isDescending: true } }, 'Ferry1 Bakery2 Ferry2 Bakery1 Bakery3'],
  [{ sort: { by: 'workedAt', isDescending: true } }, 'Ferry2 Ferry1 Bakery2 Bakery1 Bakery3'],
])('%j shows %s', (view, shown) => expect(ids(view)).toBe(shown));
