import { describe, expect, test } from 'vitest';
import { madeUpLines, srtOf } from '../../../scripts/samples/subtitles';
import { digest } from '../../base/hash';
import { perform } from '../../base/pool';
import { ORIGINS_FILE } from '../../formats/containers/origins';
import { zip } from '../../formats/containers/testing';
import { importTasks } from '../../importing/tasks';
import { fileOf } from '../../importing/testing';
import { ann } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { readEpisode, updateEpisode, writeEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { renameEpisodes } from '../library/rename';
import { listTrash, purge, trashEpisodes } from '../library/trash';
import { FIRST_QUERY } from './query';
import { clearUnfinished, hasUnfinished } from './unfinished';
import { ImportSession } from './session';

const ignore = () => {};
const text = (episode, side, count = 12) => srtOf(madeUpLines(episode, count)[side]);
const pair = (zh, ja, episode) => [fileOf(zh, text(episode, 0)), fileOf(ja, text(episode, 1))];
const season = (...episodes) => episodes.flatMap((at) => pair(`Show - 0${at}.zh.srt`, `Show - 0${at}.ja.srt`, at));
const secondVersion = (path, episode) =>
  fileOf(
    path,
    srtOf(madeUpLines(episode, 12)[0].map((line, at) => (at === 11 ? { ...line, text: '改过的一句' } : line))),
  );

async function open(library, files, threads?) {
  const session = new ImportSession(library, threads);
  await session.receive(ignore, files);
  return session;
}

async function imported(library, files) {
  const session = await open(library, files);
  await session.store(ignore);
  return session;
}

const titles = async (library) => (await listEpisodes(library)).map(({ series, name }) => `${series}/${name}`);
const results = (session) => session.report(FIRST_QUERY).results;
const confirmFirstRow = (library, id) =>
  updateEpisode(library, id, (episode) => ({
    ...episode,
    rows: episode.rows.with(0, { ...episode.rows[0], state: { is: 'confirmed', ...ann } }),
  }));

describe('one episode is one episode', () => {
  test('changing the report to a second version, and back, carries the work over', async () => {
    const library = temporaryLibrary();
    const session = await imported(library, [...season(1, 2), secondVersion('Show - 01v2.zh.srt', 1)]);
    const [{ id }] = await listEpisodes(library);
    await confirmFirstRow(library, id);
    for (const [file, name] of [
      [4, 'Show - 01v2.zh.srt'],
      [0, 'Show - 01.zh.srt'],
    ]) {
      await session.revise({ to: 'pair', files: [file, 1] }, ignore);
      await session.store(ignore);
      expect(await titles(library)).toEqual(['Show/01', 'Show/02']);
      const { sources, rows } = await readEpisode(library, id);
      expect([sources[0].name, rows[0].state.is]).toEqual([name, 'confirmed']);
    }
  });

  test('another release that is paired by hand is not stored again', async () => {
    const library = temporaryLibrary();
    await imported(library, season(1));
    const session = await open(library, [
      secondVersion('a.srt', 1),
      fileOf('b.srt', text(1, 1)),
      fileOf('c.srt', text(5, 1)),
    ]);
    await session.revise({ to: 'pair', files: [0, 1] }, ignore);
    await session.store(ignore);
    expect(await titles(library)).toEqual(['Show/01']);
  });

  test('other captions for a stored translation make no second episode, and can take the first ones’ place', async () => {
    const library = temporaryLibrary();
    const [zh, ja] = madeUpLines(1, 60);
    const reworded = ja.map((line, at) => (at % 3 ? { ...line, text: `${line.text}よ` } : line));
    const [chinese, broadcast, streaming] = [zh, ja, reworded].map((lines, at) =>
      fileOf(`Show - 01 ${'abc'[at]}.srt`, srtOf(lines)),
    );
    await open(library, [chinese, broadcast]);
    const [{ id }] = await listEpisodes(library);
    await confirmFirstRow(library, id);
    const session = await open(library, [chinese, streaming]);
    expect(session.single().result).toEqual({ id, is: 'known', isCopy: true });

    await session.revise({ to: 'pair', files: [0, 1] }, ignore);
    await session.store(ignore);
    const { sources, rows } = await readEpisode(library, id);
    expect([await titles(library), sources[1].name, rows[0].state.is]).toEqual([
      ['Show/01'],
      streaming.path,
      'confirmed',
    ]);
  });

  test('a deleted episode comes back only when it is asked for', async () => {
    const library = temporaryLibrary();
    const session = await imported(library, season(1, 2, 3));
    const [first, second] = await listEpisodes(library);
    await trashEpisodes(library, [first.id]);
    await purge(library, await trashEpisodes(library, [second.id]));
    await session.revise({ to: 'set', options: {} }, ignore);
    await session.store(ignore);
    expect([await titles(library), results(session).deleted]).toEqual([['Show/03'], 2]);

    const again = await imported(library, [secondVersion('Show - 01v2.zh.srt', 1), ...season(1, 3).slice(1)]);
    expect(await titles(library)).toEqual(['Show/03']);
    await again.store(ignore, { evenDeleted: true });
    expect(await titles(library)).toEqual(['Show/01', 'Show/03']);
  });

  test('leaving out takes back only episodes without work, and bringing back restores them', async () => {
    const library = temporaryLibrary();
    const session = await imported(library, season(1, 2, 3));
    await confirmFirstRow(library, (await listEpisodes(library))[0].id);
    await session.revise({ to: 'leaveOut', files: [0, 1, 2, 3] }, ignore);
    await session.store(ignore);
    expect(await titles(library)).toEqual(['Show/01', 'Show/03']);
    await session.bringBackSeries('Show', ignore);
    await session.store(ignore);
    expect(await titles(library)).toEqual(['Show/01', 'Show/02', 'Show/03']);
  });

  test('an episode keeps its id in another encoding, and is known under an id of version 1', async () => {
    const library = temporaryLibrary();
    const session = await imported(library, season(1));
    const episode = await readEpisode(library, (await listEpisodes(library))[0].id);
    await session.revise({ to: 'redecode', file: 0, encoding: 'gb18030' }, ignore);
    await session.revise({ to: 'redecode', file: 0, encoding: 'utf-8' }, ignore);
    await session.store(ignore);
    expect([(await listEpisodes(library)).map(({ id }) => id), await listTrash(library)]).toEqual([[episode.id], []]);

    const released = temporaryLibrary();
    await writeEpisode(released, { ...episode, id: 'made-from-encodings' });
    expect((await imported(released, season(1))).single().result).toEqual({ id: 'made-from-encodings', is: 'known' });
  });
});

describe('series', () => {
  test('a later import joins the series, whatever its case, its naming scheme or the name it was given', async () => {
    const library = temporaryLibrary();
    await imported(library, pair('Onimai S02E01.zh.srt', 'Onimai S02E01.ja.srt', 1));
    await imported(library, pair('[G] onimai - 04.zh.srt', '[G] onimai - 04.ja.srt', 4));
    expect(await titles(library)).toEqual(['Onimai/S2E01', 'Onimai/S2E04']);
    const ids = (await listEpisodes(library)).map(({ id }) => id);
    await renameEpisodes(library, ids, 'Onimai', { series: '别当欧尼酱了' });
    await imported(library, pair('ONIMAI [02].zh.srt', 'ONIMAI [02].ja.srt', 2));
    expect(await titles(library)).toEqual(['S2E01', 'S2E02', 'S2E04'].map((name) => `别当欧尼酱了/${name}`));
  });

  test('names given in the table outlast re-pairing, reach stored episodes, and cannot be taken twice', async () => {
    const library = temporaryLibrary();
    const session = await open(library, season(1, 2, 3));
    await session.rename({ series: 'Show' }, { series: 'Bakery' });
    await session.rename({ series: 'Bakery', name: '01' }, { series: 'bakery', name: '09' });
    await expect(session.rename({ series: 'Bakery', name: '02' }, { series: 'Bakery', name: '03' })).rejects.toThrow(
      /already/,
    );
    await session.revise({ to: 'leaveOut', files: [4, 5] }, ignore);
    await session.store(ignore);
    await session.rename({ series: 'Bakery', name: '02' }, { series: 'Bakery', name: '10' });
    expect(await titles(library)).toEqual(['Bakery/09', 'Bakery/10']);
  });
});

describe('a cancelled step leaves the import as it was', () => {
  test.each([
    ['more files', (session, onStage) => session.receive(onStage, season(3, 4))],
    ['another encoding', (session, onStage) => session.revise({ to: 'redecode', file: 0, encoding: 'big5' }, onStage)],
    ['leaving out', (session, onStage) => session.leaveOutSeries('Show', onStage)],
  ])('%s', async (_, step) => {
    const library = temporaryLibrary();
    const session = await open(library, season(1, 2));
    const before = session.report(FIRST_QUERY);
    await expect(step(session, (_, __, stage) => stage === 'pairing' && session.cancel())).rejects.toThrow(/abort/);
    expect(session.report(FIRST_QUERY)).toEqual(before);
    expect(await session.partners(0, 0, '')).toHaveLength(2);
    await session.store(ignore);
    expect(await titles(library)).toEqual(['Show/01', 'Show/02']);
  });
});

describe('an interrupted import', () => {
  async function interrupted() {
    const library = temporaryLibrary();
    const session = await open(library, season(1, 2, 3, 4));
    let reports = 0;
    await expect(session.store(() => ++reports === 3 && session.cancel())).rejects.toThrow(/abort/);
    expect(await titles(library)).toEqual(['Show/01', 'Show/02']);
    return { library, session };
  }

  test('goes on where it stopped', async () => {
    const { library, session } = await interrupted();
    await session.store(ignore);
    expect([results(session).added, await hasUnfinished(library)]).toEqual([4, false]);
  });

  test('goes on after the page is closed, without being given its files again', async () => {
    const { library } = await interrupted();
    const session = new ImportSession(library);
    await session.resume(ignore);
    expect(await titles(library)).toEqual(['Show/01', 'Show/02', 'Show/03', 'Show/04']);
    expect([results(session).added, await hasUnfinished(library)]).toEqual([2, false]);
  });

  test('outlasts another import, but not one of the same files', async () => {
    const { library } = await interrupted();
    await imported(library, season(5, 6));
    await new ImportSession(library).resume(ignore);
    expect([(await titles(library)).length, await hasUnfinished(library)]).toEqual([6, false]);

    const again = (await interrupted()).library;
    await imported(again, season(1, 2, 3, 4));
    expect(await hasUnfinished(again)).toBe(false);
  });

  test('leaves no files behind when it is given up', async () => {
    const { library } = await interrupted();
    await clearUnfinished(library);
    expect(await library.files.keys()).toHaveLength(4);
  });
});

test('the report puts decisions first, folds copies away, and can be searched', async () => {
  const other = [1, 2].flatMap((at) => pair(`Zoo 0${at}.zh.srt`, `Zoo 0${at}.ja.srt`, 10 + at));
  const files = [...season(1, 2), fileOf('copy.srt', text(1, 0)), ...other, fileOf('Zoo 03.zh.srt', text(13, 0))];
  const session = await open(temporaryLibrary(), files);
  const outline = (query) =>
    session
      .report({ ...FIRST_QUERY, ...query })
      .series.map(({ series, rows }) => [
        series,
        ...rows.map((row) => `${row.proposal?.name ?? row.why}+${row.copies.length}`),
      ]);
  expect(outline({})).toEqual([
    ['Zoo', 'alone+0', '01+0', '02+0'],
    ['Show', '01+1', '02+0'],
  ]);
  expect(outline({ search: 'COPY' })).toEqual([['Show', '01+1']]);
  expect(outline({ filter: 'decide' })).toEqual([['Zoo', 'alone+0']]);
});

test('a file’s likely partners are listed first', async () => {
  const files = [1, 2, 3].flatMap((at) => [
    fileOf(`a${at}x.srt`, text(at, 0, 150)),
    fileOf(`b${at}x.srt`, text(at, 1, 150)),
  ]);
  const [first] = await (await open(temporaryLibrary(), files)).partners(4, 0, '');
  expect(first).toMatchObject({ path: 'b3x.srt', isLikely: true });
});

test('threads that answer in any order give the same library, and two files start none', async () => {
  let started = 0;
  const start = () => {
    const delay = 7 * started++;
    const late = (reply) => new Promise((resolve) => setTimeout(resolve, delay, structuredClone(reply)));
    return { perform: (name, given) => perform(importTasks, name, structuredClone(given)).then(late), stop: ignore };
  };
  await open(temporaryLibrary(), season(1), { count: 3, start });
  expect(started).toBe(0);
  const stored = [];
  for (const threads of [undefined, { count: 3, start }]) {
    const library = temporaryLibrary();
    await (await open(library, season(1, 2, 3, 4, 5, 6, 7), threads)).store(ignore);
    stored.push([await library.tracks.values(), await library.rows.values()]);
  }
  expect([started, stored[0][0].length]).toEqual([3, 7]);
  expect(stored[1]).toEqual(stored[0]);
});

test('a fetched file’s origin reaches its episode, from inside an archive too', async () => {
  const files = [fileOf('site/01.zh.srt', text(1, 0)), fileOf('site/ja.zip', zip({ '01.ja.srt': text(1, 1) }))];
  const date = '2027-01-01T00:00:00.000Z';
  const lines = await Promise.all(
    files.map(async ({ path, blob }) => {
      const sha256 = await digest(new Uint8Array(await blob.arrayBuffer()));
      return JSON.stringify({ name: path.slice(5), url: `https://example.org/${path}`, date, sha256 });
    }),
  );
  const library = temporaryLibrary();
  await open(library, [...files, fileOf(`site/${ORIGINS_FILE}`, lines.join('\n'))]);
  const { sources } = await readEpisode(library, (await listEpisodes(library))[0].id);
  expect(sources.map(({ origin }) => origin)).toEqual(
    files.map(({ path }) => ({ url: `https://example.org/${path}`, date })),
  );
});
