// The fixture holds copies of one episode in version 2: handed out with its second row confirmed, and then worked on.
import { expect, test } from 'vitest';
import { packEpisode } from '../../formats/record/pack';
import { unpackEpisode } from '../../formats/record/unpack';
import { mergeEpisodes } from '../../merge/merge';
import { statusOf } from '../../model/row';
import records from './fixtures/version-2.json';

const copies = Object.fromEntries(Object.entries(records).map(([name, record]) => [name, unpackEpisode(record)]));
const shown = ({ rows }) => rows.map((row) => [statusOf(row), row.equivalent?.text].join(' ').trim());

test.each([
  ['applied', 'handedOut', ['confident better', 'confirmed better']],
  ['applied', 'confirmed', ['confirmed better', 'confirmed better']],
  ['applied', 'undone', ['confident', 'confirmed']],
  ['disputed', 'disputed', ['confirmed better', 'confirmed better']],
  ['settled', 'applied', ['confident better', 'confirmed better']],
])('equivalents of version 2 merge with no dispute: %s and %s', (one, other, expected) => {
  for (const [ours, theirs] of [
    [one, other],
    [other, one],
  ]) {
    const merged = mergeEpisodes(copies[ours], copies[theirs]);
    expect(shown(merged)).toEqual(expected);
    expect(mergeEpisodes(merged, copies[theirs])).toBe(merged);
    expect(shown(unpackEpisode(packEpisode(merged)))).toEqual(expected);
  }
});

test('a dispute that only an equivalent raised is over as the record is read', () => {
  expect(shown(copies.disputed)).toEqual(['confirmed better', 'confirmed better']);
});

test('equivalents of version 1 merge with a copy that was only confirmed', () => {
  const asVersion1 = ({ tracks, rows }) => ({
    tracks,
    rows: JSON.stringify({ ...JSON.parse(rows), version: 1, ledger: {} }),
  });
  const [applied, confirmed] = [records.applied, records.confirmed].map((each) => unpackEpisode(asVersion1(each)));
  expect(shown(mergeEpisodes(applied, confirmed))).toEqual(['confirmed better', 'confirmed better']);
});
