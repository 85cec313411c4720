import { expect, test } from 'vitest';
import { confirm } from '../../editing/decide';
import { stateOf } from '../../editing/edit';
import { applyPatch } from '../../model/change';
import { statusOf } from '../../model/row';
import { ann } from '../../model/testing';
import { libraryOf } from '../bulk/testing';
import { storeEdits } from '../journal/write';
import { readEpisode } from '../library/episodes';
import { findRepeats, takeRepeats } from './repeats';

const SONG = [
  '?风吹过无人的山丘 = 誰もいない丘に風が吹く',
  '?星星落进你的眼睛 = 星が君の瞳に落ちる',
  '我们一直走到天亮 = 夜明けまで歩いていこう',
];

test('only the chosen repeat is taken, and in its place though the cues before it have been set aside since', async () => {
  const library = await libraryOf({ a: SONG, b: ['早 = おはよう', ...SONG] });
  const [a, b] = await Promise.all(['a', 'b'].map((id) => readEpisode(library, id)));
  await storeEdits(library, (writer) => writer.edit(a, confirm(stateOf(a, ann), [0, 1])));
  const [first, second] = await findRepeats(library, 'b', ['a']);
  expect(first.preview).toEqual([{ texts: ['风吹过无人的山丘', '誰もいない丘に風が吹く'], isDropped: false }]);

  const shifted = (cell) => cell.map((piece) => ({ ...piece, cue: piece.cue - 1 }));
  const reread = {
    ...b,
    tracks: b.tracks.map((track) => track.slice(1)),
    rows: b.rows.slice(1).map((row) => ({ ...row, cells: row.cells.map(shifted) })),
  };
  const change = await takeRepeats(library, stateOf(reread, ann), [second]);
  expect(applyPatch(reread, change).rows.map(statusOf)).toEqual(['doubtful', 'edited', 'confident']);
});
