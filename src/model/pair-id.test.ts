import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cueIdsOf } from './cue-ids';
import { idOfCues, pairIdOf } from './pair-id';
import { ann, episodeOf } from './testing';
import { rewriteCell } from './text';

const episode = episodeOf(['你好|再见了 = こんにちは', '谢谢 = どうも']);
const [first] = episode.rows;
const id = pairIdOf(episode, [0]);

test('an id stays the same from one version to the next', () => expect(id).toMatchInlineSnapshot(`"1967ef060119e701"`));

test('it outlasts renaming, correcting and typed text', () => {
  const cells = [
    rewriteCell(first.cells[0], { ...ann, text: '您好' }),
    [...first.cells[1], { correction: { ...ann, text: 'ね' } }],
  ];
  expect(pairIdOf({ ...episode, series: 'Other', name: '9', rows: [episode.rows[1], { ...first, cells }] }, [1])).toBe(
    id,
  );
});

test('it is the same with the languages the other way round', () => {
  const sources = episode.sources.toReversed();
  const swapped = episodeOf(['こんにちは = 你好|再见了'], { id: 'other', languages: ['ja', 'zh'], sources });
  expect(pairIdOf(swapped, [0])).toBe(id);
});

test('it outlasts a file whose cues take the place of the old ones', () => {
  const ids = cueIdsOf(episode)[1];
  const cues = episode.tracks[1].map((cue, at) => ({ ...cue, event: at + 5, id: ids[at] }));
  const sources = episode.sources.with(1, { hash: 'new', name: 'new.srt' });
  expect(pairIdOf({ ...episode, sources, tracks: [episode.tracks[0], cues] }, [0])).toBe(id);
});

test('the halves of a split row have ids of their own, and together the old one', () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 }), fc.integer({ min: 1, max: 4 }), (zh, ja) => {
      const [[hello, bye], [greeting]] = first.cells;
      const rows = [
        { ...first, cells: [[hello, { ...bye, to: zh }], [{ ...greeting, to: ja }]] },
        { ...first, cells: [[{ ...bye, from: zh }], [{ ...greeting, from: ja }]] },
      ];
      const [top, bottom, both] = [[0], [1], [0, 1]].map((indexes) => pairIdOf({ ...episode, rows }, indexes));
      expect([new Set([top, bottom, id]).size, both]).toEqual([3, id]);
    }),
    { seed: 1 },
  ));

test('neighbouring rows of many files have different ids', () => {
  const idAt = (at) =>
    idOfCues(['zh', 'ja'].map((language, side) => ({ language, cue: `${side}:${at >> 8}:${at & 255}` })));
  expect(new Set(Array.from({ length: 50_000 }, (_, at) => idAt(at))).size).toBe(50_000);
});
