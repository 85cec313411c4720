// The fixture was written by the first release: a hand-out, and the same episode as an annotator returned it.
import { expect, test } from 'vitest';
import { packEpisode } from '../../formats/record/pack';
import { unpackEpisode } from '../../formats/record/unpack';
import { noteText } from '../../model/marks';
import { cellText } from '../../model/text';
import records from './fixtures/version-1.json';
import { mergeEpisodes } from '../../merge/merge';

const [handedOut, returned] = [records.handedOut, records.returned].map(unpackEpisode);
const shown = ({ tracks, rows }) =>
  rows.map((row) =>
    [cellText(tracks, row.cells[0]), row.state.disputed ? 'disputed' : row.state.is, noteText(row)].join(' ').trim(),
  );
const RETURNED = ['a dropped', 'better confirmed', 'c suggested', 'd wrong'];

test('version 1 opens with its notes and its verdicts, and is stored whole again', () => {
  expect(shown(handedOut)).toEqual(['a confirmed', 'b confirmed', 'c suggested a name?', 'd suggested']);
  expect(shown(returned)).toEqual(RETURNED);
  expect(unpackEpisode(packEpisode(returned))).toEqual(returned);
});

test('what an annotator changed under version 1 stands, and the old hand-out does not undo it', () => {
  for (const merged of [mergeEpisodes(handedOut, returned), mergeEpisodes(returned, handedOut)]) {
    expect(shown(merged)).toEqual(RETURNED);
    expect(mergeEpisodes(merged, handedOut)).toBe(merged);
  }
});

test.each([
  ['theirs', {}],
  ['ours', { a: 2, b: 2, c: 2, d: 2 }],
])('a file that was replaced under version 1 costs no work, where %s is taken', (_, ledger) => {
  const sources = returned.sources.with(1, { hash: 'revised', name: 'v2.srt' });
  const tracks = [returned.tracks[0], returned.tracks[1].map((cue) => ({ ...cue, event: cue.event + 1 }))];
  expect(shown(mergeEpisodes({ ...handedOut, ledger }, { ...returned, sources, tracks }))).toEqual(RETURNED);
});

test('a clock that a person set under version 1 is kept as typed shifts', () => {
  const clock = [0, 9000].map((from) => ({ from, rate: 1, shift: from / 10 }));
  const rows = JSON.stringify({ ...JSON.parse(records.handedOut.rows), clock, retimedAt: 5 });
  expect(unpackEpisode({ ...records.handedOut, rows }).shifts).toEqual([{ ...clock[0], to: 9000 }, clock[1]]);
});
