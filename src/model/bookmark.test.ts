import { expect, test } from 'vitest';
import { bookmarkRows, episodeIdIn, findBookmarked, packBookmark, unpackBookmark } from './bookmark';
import { ann, episodeOf } from './testing';
import { rewriteCell } from './text';

test('a packed bookmark finds its rows', () => {
  const episode = episodeOf(['早 = おはよう', '去|吧 = 行こう', '好 = うん']);
  const bookmark = bookmarkRows(episode, [1, 2]);
  const packed = packBookmark(bookmark);
  expect([episodeIdIn(packed), unpackBookmark(packed)]).toEqual(['episode', bookmark]);
  expect(findBookmarked({ ...episode, rows: episode.rows.slice(1) }, unpackBookmark(packed))).toEqual([0, 1]);
});

test.each(['', 'episode', 'episode;;', 'episode;0:zh:0,x'])('the damaged bookmark "%s" finds nothing', (packed) =>
  expect(findBookmarked(episodeOf(['早 = おはよう']), unpackBookmark(packed))).toEqual([]),
);

test('rows whose text was typed under one signature are told apart', () => {
  const episode = episodeOf(['早 =', '好 =']);
  const typed = rewriteCell([], { ...ann, text: 'うん' });
  episode.rows = episode.rows.map((row) => ({ ...row, cells: [row.cells[0], typed] }));
  expect(findBookmarked(episode, bookmarkRows(episode, [1]))).toEqual([1]);
});
