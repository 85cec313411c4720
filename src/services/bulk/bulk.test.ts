import { expect, test } from 'vitest';
import { applyBulk, previewBulk } from '.';
import { pairsOf } from '../../corpus/pairs';
import { correct } from '../../editing/correct';
import { confirm } from '../../editing/decide';
import { merge } from '../../editing/merge';
import { selectRow } from '../../model/change';
import { ann } from '../../model/testing';
import { replayLatest } from '../journal/replay';
import { patchEpisode } from '../journal/testing';
import { readEpisode } from '../library/episodes';
import { libraryOf, listed, statuses } from './testing';

const LINES = ['感谢收看。 = ご視聴ありがとう。', '感谢你。 = ありがとう。'];
const languages = ['ja', 'zh'];
const alike = await libraryOf({ a: LINES, b: LINES });
const pairs = await Promise.all(['a', 'b'].map((id) => listed(alike, id, 0)));
const request = (action) => ({ pairs, action, languages, signature: { by: 'bo', at: 5 } });
const edit = (library, id, make) =>
  patchEpisode(library, id, (episode) => make({ episode, selection: selectRow(0), signature: ann }));

test('a preview stores nothing, the action does what it showed, and one undo takes it back', async () => {
  const library = await libraryOf({ a: LINES, b: LINES });
  const replace = request({ is: 'replace', search: { find: '感谢', languages }, put: '谢谢' });
  const texts = async (id) => pairsOf(await readEpisode(library, id)).pairs.map((pair) => pair.texts[0]);
  const preview = await previewBulk(library, replace);
  const example = { texts: pairs[0].texts.toReversed(), after: ['ご視聴ありがとう。', '谢谢收看。'], count: 2 };
  expect(preview).toEqual({ pairs: 2, episodes: 2, examples: [example] });
  expect(await texts('b')).toEqual(['感谢收看。', '感谢你。']);
  expect(await applyBulk(library, replace)).toEqual(preview);
  expect(await texts('b')).toEqual(['谢谢收看。', '感谢你。']);
  await replayLatest(library, 'bulk', 'undo');
  expect([await texts('a'), await texts('b')].flat()).not.toContain('谢谢收看。');
});

test('a pair that has changed since it was listed is left alone', async () => {
  const library = await libraryOf({ a: LINES, b: LINES });
  await edit(library, 'b', (state) => correct(state, '下集再见。'));
  expect(await applyBulk(library, request({ is: 'drop' }))).toMatchObject({ pairs: 1, episodes: 1 });
  expect([await statuses(library, 'a'), await statuses(library, 'b')]).toEqual([
    ['dropped', 'confident'],
    ['confident', 'confident'],
  ]);
});

test('after a merge, the action finds the right one of two pairs that read alike, and spares the merged row', async () => {
  const library = await libraryOf({ a: [...LINES, '好。 = はい。', '好。 = はい。'] });
  const some = [await listed(library, 'a', 1), await listed(library, 'a', 2)];
  await edit(library, 'a', (state) => merge(state, 1));
  await applyBulk(library, { ...request({ is: 'drop' }), pairs: some });
  expect(await statuses(library, 'a')).toEqual(['edited', 'dropped', 'confident']);
});

test('undoing gives back the verdict that was overruled, and keeps later work', async () => {
  const library = await libraryOf({ a: LINES, b: LINES });
  await edit(library, 'a', confirm);
  await applyBulk(library, request({ is: 'drop' }));
  await edit(library, 'b', (state) => confirm(state, [1]));
  expect(await replayLatest(library, 'bulk', 'undo')).toMatchObject({ skipped: 0 });
  expect((await readEpisode(library, 'a')).rows[0].state).toMatchObject({ is: 'confirmed', by: 'ann' });
  expect(await statuses(library, 'b')).toEqual(['confident', 'confirmed']);
});
