import { expect, test } from 'vitest';
import { madeUpLines, srtOf } from '../../../scripts/samples/subtitles';
import { fileOf } from '../../importing/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { restoreFromTrash } from '../library/copies';
import { listEpisodes } from '../library/listings';
import { renameEpisodes } from '../library/rename';
import { purge, trashEpisodes } from '../library/trash';
import { FIRST_QUERY } from './query';
import { ImportSession } from './session';

const ignore = () => {};
const titles = async (library) => (await listEpisodes(library)).map(({ series, name }) => `${series}/${name}`);

async function open(library, series, ...episodes) {
  const session = new ImportSession(library);
  const files = episodes.flatMap((at) =>
    ['zh', 'ja'].map((code, side) => fileOf(`${series} - 0${at}.${code}.srt`, srtOf(madeUpLines(at, 12)[side]))),
  );
  await session.receive(ignore, files);
  return session;
}

async function stored() {
  const library = temporaryLibrary();
  const session = await open(library, 'Show', 1, 2);
  await session.store(ignore);
  return { library, session, ids: (await listEpisodes(library)).map(({ id }) => id) };
}

test('renaming in the report keeps what was renamed in the library', async () => {
  const { library, session, ids } = await stored();
  await renameEpisodes(library, ids, 'Show', { series: 'Bakery' });
  await session.rename({ series: 'Show', name: '01' }, { series: 'Show', name: 'Pilot' });
  expect(await titles(library)).toEqual(['Bakery/02', 'Bakery/Pilot']);
  expect(session.report(FIRST_QUERY).series.map(({ series }) => series)).toEqual(['Bakery']);
});

test('an episode that waits to be imported cannot take a name that the library has', async () => {
  const { library } = await stored();
  const session = await open(library, 'Zoo', 3, 4);
  await expect(session.rename({ series: 'Zoo', name: '03' }, { series: 'SHOW', name: '０１' })).rejects.toThrow(
    /already/,
  );
  await session.rename({ series: 'Zoo' }, { series: 'SHOW' });
  await session.store(ignore);
  expect(await titles(library)).toEqual(['Show/01', 'Show/02', 'Show/03', 'Show/04']);
});

test('an episode comes out of the trash under a free name, and says if it is gone', async () => {
  const { library, ids } = await stored();
  const slots = await trashEpisodes(library, [ids[0]]);
  await renameEpisodes(library, [ids[1]], 'Show', { series: 'SHOW', name: '01' });
  expect((await restoreFromTrash(library, slots)).renamed).toEqual([{ series: 'SHOW', name: '01 (2)' }]);
  expect(await titles(library)).toEqual(['SHOW/01', 'SHOW/01 (2)']);

  const emptied = await trashEpisodes(library, ids);
  await purge(library, emptied);
  expect((await restoreFromTrash(library, emptied)).gone).toBe(2);
});
