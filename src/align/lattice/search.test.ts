import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandedLattice } from './banded';
import { bestAlignment, likeliest, posteriors } from './search';

const shapes = [
  [1, 1],
  [1, 2],
  [2, 1],
];
const fullLattice = (n, m) =>
  bandedLattice({ low: Array(n + 1).fill(0), high: Array(n + 1).fill(m) }, { shapes, describe() {} });

const scored = fc
  .tuple(fc.nat(3), fc.nat(3), fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 40, maxLength: 40 }))
  .map(([n, m, tenths]) => {
    const lattice = fullLattice(n, m);
    return { n, m, lattice, scores: Float64Array.from(tenths.slice(0, lattice.groups), (tenth) => tenth / 10) };
  });

function allPaths(lattice, node = 0) {
  if (node === lattice.nodes - 1) return [[]];
  const edges = [...lattice.from.keys()].filter((edge) => lattice.from[edge] === node);
  return edges.flatMap((edge) => allPaths(lattice, lattice.to[edge]).map((path) => [lattice.group[edge], ...path]));
}

test('posteriors are what counting every path gives', () => {
  fc.assert(
    fc.property(scored, ({ lattice, scores }) => {
      const weigh = (paths) =>
        paths.reduce((sum, path) => sum + Math.exp(path.reduce((s, id) => s + scores[id], 0)), 0);
      const paths = allPaths(lattice);
      posteriors(lattice, scores).forEach((chance, id) => {
        expect(chance).toBeCloseTo(weigh(paths.filter((path) => path.includes(id))) / weigh(paths), 4);
      });
    }),
  );
});

test('the chosen groups use every item once, in order', () => {
  fc.assert(
    fc.property(scored, ({ n, m, lattice, scores }) => {
      const { chosen } = bestAlignment(lattice, scores);
      expect(chosen.flatMap(({ items }) => items[0])).toEqual([...Array(n).keys()]);
      expect(chosen.flatMap(({ items }) => items[1])).toEqual([...Array(m).keys()]);
    }),
  );
});

test('readings that differ only in the order of unpaired items are one', () => {
  const lattice = fullLattice(1, 1);
  const readings = likeliest(lattice, new Float64Array(lattice.groups), 5);
  expect(readings.map(({ groups }) => groups.length)).toEqual([2, 1]);
  expect(readings[0].probability).toBeCloseTo(2 / 3);
});
