import { expect, test } from 'vitest';
import { madeUpLines, srtOf } from '../../../scripts/samples/subtitles';
import { pairsOf } from '../../corpus/pairs';
import { JA, ZH } from '../../extract/testing';
import { writeBackup } from '../../formats/backup';
import { withLedger } from '../../merge/ledger';
import { ann, episodeOf } from '../../model/testing';
import { library as browserLibrary } from '../../storage/library';
import { temporaryLibrary } from '../../storage/temporary';
import { restore } from '../backup/restore';
import { openPairs } from '../corpus/sources';
import { readEpisode } from '../library/episodes';
import { openEpisodes } from './sources';

const ignore = () => {};
const log = { note: ignore, refuse: (path, cause) => expect.fail(`${path}: ${cause.en}`), progress: () => ignore };

async function backupOf(episode) {
  const blob = await new Response(writeBackup([{ is: 'episode', episode, files: [] }])).blob();
  return { path: 'copy.awase', blob };
}

async function collect(items) {
  const all = [];
  for await (const item of await items) all.push(item);
  return all;
}

const texts = ({ pairs }) => pairs.map((pair) => pair.texts);
const dropping = (episode, at) =>
  withLedger(episode, {
    ...episode,
    rows: episode.rows.with(at, { ...episode.rows[at], state: { is: 'dropped', ...ann } }),
  });

test.each([0, 1])('two copies of an episode give the pairs that the app merges them to (order %i)', async (order) => {
  const lead = episodeOf(['早上好。 = おはよう。', '再见。 = さようなら。', '谢谢。 = ありがとう。']);
  const copies = await Promise.all([lead, dropping(lead, 1)].map(backupOf));
  const inputs = order ? copies.toReversed() : copies;
  for (const { blob } of inputs) await restore(browserLibrary, blob, ignore);
  const expected = [
    ['早上好。', 'おはよう。'],
    ['谢谢。', 'ありがとう。'],
  ];

  expect(texts(pairsOf(await readEpisode(browserLibrary, lead.id)))).toEqual(expected);
  const episodes = await collect(openEpisodes(temporaryLibrary(), inputs, {}, log));
  expect(episodes.map((episode) => texts(pairsOf(episode)))).toEqual([expected]);
  expect((await collect(openPairs(temporaryLibrary(), inputs, { log }))).map(texts)).toEqual([expected]);
});

test('subtitles beside a backup of their episode do not bring back what was dropped', async () => {
  const lines = madeUpLines(1, 30);
  const files = ['zh', 'ja'].map((code, side) => ({ path: `01.${code}.srt`, blob: new Blob([srtOf(lines[side])]) }));
  const [episode] = await collect(openEpisodes(temporaryLibrary(), files, {}, log));
  const inputs = [...files, await backupOf(dropping(episode, 0))];
  const episodes = await collect(openEpisodes(temporaryLibrary(), inputs, {}, log));
  expect(episodes.map(({ rows }) => rows[0].state.is)).toEqual(['dropped']);
});

test.each([
  ['tsv', (text, start) => `${start}000\t${start + 2}000\tSPEAKER_${start % 2}\t${text}`],
  ['txt', (text, start) => `[${start}.00s -> ${start + 2}.00s] ${text}`],
])("a recogniser's %s files are subtitles to a corpus too", async (extension, write) => {
  const files = Object.entries({ zh: ZH, ja: JA }).map(([code, lines]) => ({
    path: `01.${code}.${extension}`,
    blob: new Blob([lines.map((text, at) => write(text, 3 * at + 1)).join('\n')]),
  }));
  const batches = await collect(openPairs(temporaryLibrary(), files, { log, doubtful: true, unit: 'row' }));
  expect(batches.flatMap(texts)).toEqual(ZH.map((text, at) => [text, JA[at]]));
});
