import { expect, test } from 'vitest';
import { selectRow } from '../model/change';
import { correct } from './correct';
import { confirm, dropOrRestore } from './decide';
import { merge } from './merge';
import { offersFor, repeatsIn, takeOffers } from './repeats';
import { trim } from './split';
import { run, show, stateOf } from './testing';

const SONG = '?morning light= / ?on the hill=MORNING ON THE HILL / la la=LA LA OH / sing along=SING ALONG';
const at = (row, side, edit) => (state) => edit({ ...state, selection: selectRow(row, side) });

const mended = run(
  stateOf(`hello=HELLO / ${SONG}`),
  at(0, 0, dropOrRestore),
  at(1, 0, merge),
  at(2, 1, (state) => trim(state, 6, 8)),
  at(4, 0, (state) => correct(state, 'sing on')),
).episode;

const offers = ({ episode }, sources = [mended]) =>
  offersFor(
    episode.rows,
    sources.flatMap((source) => repeatsIn(episode, source)),
  );

test('a song comes back merged, trimmed and corrected, and a mere greeting does not', () => {
  const state = stateOf(`^hello=HELLO / bye=BYE / ${SONG}`);
  const after = run(state, (each) => takeOffers(each, offers(each, [mended, mended])));
  expect(show(after)).toBe(
    '^hello=HELLO / bye=BYE / ~morning light|on the hill=MORNING ON THE HILL / la la=LA LA / -=OH / sing on=SING ALONG',
  );
  expect(offers(after)).toEqual([]);
});

test('a row that someone has decided here is left alone', () => {
  const state = run(stateOf(SONG), at(0, 0, confirm));
  expect(offers(state).map(({ holders }) => holders)).toEqual([[2], [3]]);
});

test('a cue from outside the repeat stays behind, with its doubt', () => {
  const state = stateOf(SONG.replace('?morning light=', '?^speech|morning light='));
  expect(show(run(state, (each) => takeOffers(each, offers(each).slice(0, 1))))).toMatch(
    /^\?\^speech= \/ ~morning light\|on/,
  );
});
