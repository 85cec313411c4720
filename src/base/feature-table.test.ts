import { expect, test } from 'vitest';
import { featureTable } from './feature-table';
import { loadNetwork } from './network';

const edge = featureTable(['pause', 'stop']);
const table = featureTable(['length', { before: edge, after: edge }, 'shared']);

test('offsets and the count follow from the names', () => {
  expect(table.names).toEqual(['length', 'before.pause', 'before.stop', 'after.pause', 'after.stop', 'shared']);
  expect(table.at).toEqual({ length: 0, before: 1, after: 3, shared: 5 });
  expect(table.size).toBe(6);
});

test('weights fitted for other features are refused, though there are as many', () => {
  const weights = { features: table.names, hidden: 8, values: Array(8 * 8).fill(0) };
  expect(loadNetwork(weights, table).inputs).toBe(6);
  expect(() => loadNetwork({ ...weights, features: table.names.toReversed() }, table)).toThrow(/other features/);
});
