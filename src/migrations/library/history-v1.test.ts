import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unpackEpisode } from '../../formats/record/unpack';
import { replayPatch } from '../../merge/replay';
import { applyPatch, invertPatch } from '../../model/change';
import { findCoverageError } from '../../model/invariant';
import { isTouched } from '../../model/row';
import { unpackHistory } from './history-v1';

const { stores } = JSON.parse(readFileSync('e2e/fixtures/version-1/database.json', 'utf8'));
const table = (name) => new Map(stores.find((store) => store.name === name).records);

test('a history of version 1 takes back the work that it records', () => {
  const [[id, json]] = table('histories');
  const episode = unpackEpisode({ tracks: table('tracks').get(id), rows: table('rows').get(id) });
  const { done } = unpackHistory(json, episode);
  const first = done.reduceRight((later, change) => {
    const { patch, skipped } = replayPatch(later, invertPatch(change), 1);
    expect(skipped).toBe(0);
    return applyPatch(later, patch);
  }, episode);
  expect(findCoverageError(first)).toBeUndefined();
  expect(first.rows.filter(isTouched).length).toBeLessThan(episode.rows.filter(isTouched).length);
});
