import { expect, test } from 'vitest';
import { createQueue } from '.';
import { confirm, doubt, drop } from '../../editing/decide';
import { merge } from '../../editing/merge';
import { selectRow } from '../../model/change';
import { statusOf } from '../../model/row';
import { ann } from '../../model/testing';
import { cuttingAt, libraryOf, listed, statuses } from '../bulk/testing';
import { replayLatest } from '../journal/replay';
import { patchEpisode } from '../journal/testing';
import { readEpisode } from '../library/episodes';
import { trashEpisodes } from '../library/trash';
import { listDoubts } from './doubts';
import { answerRepeats, keepDoubtful } from './repeats';
import { readQueue, waitingRows } from './store';

const SONG = [
  '风吹过无人的山丘 = 誰もいない丘に風が吹く',
  '?星星落进你的眼睛 = 星が君の瞳に落ちる',
  '我们一直走到天亮 = 夜明けまで歩いていこう',
];

const ASKED = { scope: 'queue', item: 0 };

const edit = (library, id, row, make) =>
  patchEpisode(library, id, (episode) => make({ episode, selection: selectRow(row), signature: ann }));

async function queueOf(library, source) {
  return readQueue(library, await createQueue(library, {}, source));
}

async function places(library, queue) {
  const rowsOf = async (item) => waitingRows(queue, await readEpisode(library, item.id), item);
  return Promise.all(queue.items.map(async (item) => `${item.id}:${await rowsOf(item)}`));
}

test('doubts come worst first across episodes, and are found again after rows have moved', async () => {
  const library = await libraryOf(
    { a: ['一 = いち', '二 = に', '?三 = さん'], b: ['?四 = よん', '?五 = ご'] },
    ({ id, rows }) => {
      if (id === 'b') [rows[0].state.confidence, rows[1].state.confidence] = [0.8, 0.1];
    },
  );
  const queue = await queueOf(library, { ids: ['a', 'b'] });
  expect(await places(library, queue)).toEqual(['b:1', 'a:2', 'b:0']);
  await edit(library, 'a', 0, (state) => merge(state, 1));
  await edit(library, 'b', 0, confirm);
  expect(await places(library, queue)).toEqual(['b:1', 'a:1', 'b:']);
  await trashEpisodes(library, ['a']);
  expect(await places(library, await queueOf(library, { ids: ['a', 'b'] }))).toEqual(['b:1']);
});

test('a song’s doubts come after those of speech', async () => {
  const library = await libraryOf({ a: ['?一 = いち', '?二 = に'] }, ({ tracks, rows }) => {
    for (const track of tracks) track[0].kind = 'lyric';
    rows[0].state.confidence = 0.1;
  });
  expect(await places(library, await queueOf(library, { ids: ['a'] }))).toEqual(['a:1', 'a:0']);
});

test('a doubt in a repeated song is asked once, its answer is carried, and that can be taken back', async () => {
  const library = await libraryOf({ a: SONG, b: ['早 = おはよう', ...SONG], c: [...SONG, '再见 = またね'] });
  const [item, ...others] = await listDoubts(library, ['a', 'b', 'c']);
  expect([item.repeats.length, others]).toEqual([2, []]);
  await edit(library, 'a', 1, confirm);
  expect(await answerRepeats(library, item, ann, ASKED)).toEqual([]);
  expect(await statuses(library, 'b')).toEqual(['confident', 'confident', 'edited', 'confident']);
  expect(await replayLatest(library, 'queue', 'undo')).toMatchObject({ episodes: 2, skipped: 0 });
  expect(await listDoubts(library, ['b', 'c'])).toMatchObject([{ id: 'b', repeats: [{ id: 'c' }] }]);
});

test('a changed answer replaces the one before it in the repeats, and undoing it brings that back', async () => {
  const library = await libraryOf({ a: SONG, b: SONG });
  const [item] = await listDoubts(library, ['a', 'b']);
  const seen = [];
  const look = async () => seen.push(`${(await statuses(library, 'a'))[1]} ${(await statuses(library, 'b'))[1]}`);
  for (const [at, answer] of [confirm, drop].entries()) {
    const signature = { ...ann, at: at + 5 };
    const make = (episode) => answer({ episode, selection: selectRow(1), signature }, [1]);
    await patchEpisode(library, 'a', make, { key: `step ${at}`, label: {}, ...ASKED });
    await answerRepeats(library, item, signature, ASKED);
    await look();
  }
  for (const is of ['undo', 'undo', 'redo']) await replayLatest(library, ASKED.scope, is).then(look);
  expect(seen).toEqual([
    'confirmed edited',
    'dropped dropped',
    'confirmed edited',
    'doubtful doubtful',
    'confirmed edited',
  ]);
});

test('an answer for a passage of doubts is carried whole', async () => {
  const song = SONG.with(0, `?${SONG[0]}`);
  const library = await libraryOf({ a: song, b: song });
  const [first, second] = await listDoubts(library, ['a', 'b']);
  await edit(library, 'a', 0, (state) => confirm(state, [0, 1]));
  expect(await keepDoubtful(library, second.repeats)).toHaveLength(1);
  await answerRepeats(library, first, ann, ASKED);
  expect(await keepDoubtful(library, second.repeats)).toEqual([]);
});

test('a repeat is still asked if the mend reached outside the song', async () => {
  const lines = [SONG[0], SONG[2], SONG[1]];
  const library = await libraryOf({ a: [...lines, '走吧 = 行こう'], b: [...lines, '再见 = またね'] });
  const [item] = await listDoubts(library, ['a', 'b']);
  await edit(library, 'a', 2, (state) => merge(state, 1));
  await edit(library, 'a', 2, confirm);
  expect(await answerRepeats(library, item, ann, ASKED)).toMatchObject([{ id: 'b' }]);
  expect(statusOf((await readEpisode(library, 'b')).rows[2])).toBe('doubtful');
});

test('the same words in another scene are another doubt', async () => {
  const library = await libraryOf({
    a: SONG,
    b: ['今天的天气真好啊 = 今日は天気がいいね', SONG[1], '我忘了带雨伞了 = 傘を忘れてしまった'],
  });
  expect(await listDoubts(library, ['a', 'b'])).toHaveLength(2);
});

test('listed pairs wait until they are checked', async () => {
  const library = await libraryOf({ a: ['好。 = いいよ。', '走吧。 = 行こう。', '再见。 = またね。'] });
  await edit(library, 'a', 0, confirm);
  const pairs = [
    await listed(library, 'a', 0),
    { ...(await listed(library, 'a', 1)), texts: ['worded', 'otherwise'] },
    { bookmark: { id: 'gone', ranges: [] }, texts: ['好。', 'いいよ。'] },
    { texts: ['再见。', 'またね。'] },
  ];
  expect(await places(library, await queueOf(library, { pairs }))).toEqual(['a:1']);
});

test('a pair is asked without the other sentence of its cue', async () => {
  const library = await libraryOf({ a: ['你要吗？是的。 = 要るの？うん。'] }, cuttingAt(4));
  const queue = await queueOf(library, { pairs: [await listed(library, 'a', 1)] });
  expect(await places(library, queue)).toEqual(['a:1']);
  await edit(library, 'a', 0, (state) => merge(state, 1));
  await edit(library, 'a', 0, doubt);
  expect(await places(library, queue)).toEqual(['a:0']);
});

test('only the last few queues are kept', async () => {
  const library = await libraryOf({ a: SONG });
  for (let made = 0; made < 8; made++) await createQueue(library, {}, { ids: ['a'] });
  expect(await library.cache.keys('queue/')).toHaveLength(5);
});
