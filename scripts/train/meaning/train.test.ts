import { expect, test } from 'vitest';
import { Meaning } from '../../../src/meaning/model';
import { syntheticPairs } from '../../samples/pairs';
import { trainMeaning } from './train';

test('a model fitted to a corpus tells its translations from slips, and is the same each time', () => {
  const pairs = [...syntheticPairs(1800)];
  const episodes = Array.from({ length: 10 }, (_, at) => ({
    series: `${at}`,
    pairs: pairs.slice(150 * at, 150 * (at + 1)),
  }));
  const train = () => trainMeaning(episodes, { slots: 4000, epochs: 2, seed: 1, log() {} });
  const { table, networks } = train();
  const meaning = new Meaning(table, networks, 0);
  const unseen = pairs.slice(1500);
  const unrelated = (texts) => meaning.judge(texts).unrelated;
  const right = unseen.filter((texts, at) => unrelated(texts) < unrelated([texts[0], unseen.at(at - 1)[1]]));
  expect(right.length).toBeGreaterThan(0.8 * unseen.length);
  expect(train().networks).toEqual(networks);
});
