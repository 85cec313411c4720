import { expect, test } from 'vitest';
import { madeUpLines, srtOf } from '../../../scripts/samples/subtitles';
import { fileOf } from '../../importing/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { FIRST_QUERY } from './query';
import { ImportSession } from './session';

const ignore = () => {};
const season = (series, ...episodes) =>
  episodes.flatMap((at) =>
    ['zh', 'ja'].map((code, side) => fileOf(`${series} - 0${at}.${code}.srt`, srtOf(madeUpLines(at, 12)[side]))),
  );

test('a resumed import still has its files to decide, and their possible partners', async () => {
  const library = temporaryLibrary();
  const first = new ImportSession(library);
  await first.receive(ignore, [...season('Show', 1, 2), season('Show', 3)[0], ...season('Zoo', 4, 5, 6)]);
  let reports = 0;
  await expect(first.store(() => ++reports === 4 && first.cancel())).rejects.toThrow(/abort/);

  const session = new ImportSession(library);
  await session.resume(ignore);
  const [{ rows }] = session.report({ ...FIRST_QUERY, filter: 'decide' }).series;
  expect(rows.map(({ file, why }) => [file.path, why])).toEqual([['Show - 03.zh.srt', 'alone']]);
  expect(await session.partners(rows[0].file.id, 0, 'show')).toHaveLength(2);
  expect([(await library.listings.keys()).length, (await library.files.keys()).length]).toEqual([5, 10]);
});
