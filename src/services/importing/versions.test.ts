import { expect, test } from 'vitest';
import { madeUpLines, srtOf } from '../../../scripts/samples/subtitles';
import { batchOf } from '../../corpus/batch';
import { built } from '../../corpus/build/testing';
import { fileOf } from '../../importing/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { readEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { FIRST_QUERY } from './query';
import { ImportSession } from './session';

const LINES = [1, 2, 3, 4].map((seed) => madeUpLines(seed, 80));
const ignore = () => {};

async function open(library, files) {
  const session = new ImportSession(library);
  await session.receive(ignore, files);
  return session;
}

async function imported(library, files) {
  const session = await open(library, files);
  await session.store(ignore);
  return session;
}

const rewritten = (path, episode, side, rewrite) =>
  fileOf(path, srtOf(LINES[episode - 1][side].map((line, at) => ({ ...line, text: rewrite(line.text, at) }))));
const plain = (path, episode, side) => fileOf(path, srtOf(LINES[episode - 1][side]));
const retold = (path, episode) => rewritten(path, episode, 0, (line) => line.replace(/../g, '$&呢'));
const rowsOf = (session) => session.report(FIRST_QUERY).series[0].rows.filter(({ proposal }) => proposal);

test('a series switches to its bilingual files and back, and keeps its episodes', async () => {
  const library = temporaryLibrary();
  const files = [1, 2].flatMap((number) => {
    const japanese = LINES[number - 1][1];
    return [
      rewritten(`Show 0${number}.srt`, number, 0, (line, at) => `${line}\n${japanese[at].text}`),
      rewritten(`cc 0${number}.srt`, number, 1, (line) => `（太郎）${line}よ`),
    ];
  });
  const session = await imported(library, files);
  const stored = async () => (await listEpisodes(library)).map(({ name, sources }) => `${name}: ${sources.length}`);
  expect(await stored()).toEqual(['01: 2', '02: 2']);
  for (const [original, sources] of [
    ['bilingual', 1],
    ['separate', 2],
  ] as const) {
    expect(session.report(FIRST_QUERY).series[0].originals).toEqual([original]);
    await session.switchSeries('Show', original, ignore);
    await session.store(ignore);
    expect(await stored()).toEqual([`01: ${sources}`, `02: ${sources}`]);
  }
});

test('a second translation is renamed and left out by itself', async () => {
  const files = [plain('Show 01.zh.srt', 1, 0), plain('Show 01.ja.srt', 1, 1), retold('B 01.srt', 1)];
  const session = await open(temporaryLibrary(), files);
  await session.rename({ series: 'Show', name: '01 (2)' }, { series: 'Show', name: 'B' });
  expect(rowsOf(session).map(({ proposal }) => proposal.name)).toEqual(['01', 'B']);
  await session.leaveOut([rowsOf(session)[1].proposal.files], ignore);
  expect(rowsOf(session).map(({ proposal }) => proposal.files)).toEqual([[0, 1]]);
});

test('a second translation that is imported later is held out with the first', async () => {
  const library = temporaryLibrary();
  const numbers = [1, 2, 3, 4];
  const captions = numbers.map((at) => plain(`Show 0${at}.ja.srt`, at, 1));
  async function build(frozen?) {
    const all = await Promise.all((await listEpisodes(library)).map(({ id }) => readEpisode(library, id)));
    return built(
      all.map((episode) => batchOf(episode, { unit: 'sentence' })),
      { checks: [], size: 5 },
      frozen,
    );
  }
  await imported(library, [...captions, ...numbers.map((at) => plain(`Show 0${at}.zh.srt`, at, 0))]);
  const before = await build();
  await imported(library, [...captions, ...numbers.map((at) => retold(`Other 0${at}.zh.srt`, at))]);
  const after = await build(before.result.sets);
  expect(await listEpisodes(library)).toHaveLength(8);
  const trainedOn = ({ train }) =>
    numbers.filter((at) => train.filter(([, ja]) => LINES[at - 1][1].some(({ text }) => text === ja)).length > 10);
  expect([trainedOn(before).length, trainedOn(after)]).toEqual([2, trainedOn(before)]);
  expect(after.train.length).toBeGreaterThan(1.5 * before.train.length);
});

test.each([
  ['a second translation', retold('[B] Show 01.zh.srt', 1), ['01', '01 (2)', '02']],
  [
    'the same translation',
    rewritten('[B] Show 01.zh.srt', 1, 0, (line, at) => (at ? line : `${line}啊`)),
    ['01', '02'],
  ],
  ['another episode under the same name', plain('[B] Show 01.zh.srt', 3, 0), ['01', '02']],
])('%s comes later, by itself', async (_, file, names) => {
  const library = temporaryLibrary();
  const pairOf = (at) => [plain(`Show 0${at}.zh.srt`, at, 0), plain(`Show 0${at}.ja.srt`, at, 1)];
  await imported(library, [1, 2].flatMap(pairOf));
  for (let time = 0; time < 2; time++) {
    await imported(library, [file]);
    expect((await listEpisodes(library)).map(({ name }) => name)).toEqual(names);
  }
});
