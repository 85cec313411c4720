import { expect, test } from 'vitest';
import { episodeOf } from '../../model/testing';
import { library } from '../../storage/library';
import { readChoices, writeChoices } from '../corpus/choices';
import { addEpisode } from './episodes';
import { renameEpisodes } from './rename';

test('a held-out series stays held out under its new name, but not when one episode leaves it', async () => {
  for (const id of ['a', 'b']) await addEpisode(library, { episode: episodeOf(['早 = おはよう'], { id }), files: [] });
  await writeChoices(library, 'zh-ja', { heldSeries: ['Series'] });
  await renameEpisodes(library, ['a'], 'Series', { series: 'Other' });
  expect(await readChoices(library, 'zh-ja')).toEqual({ heldSeries: ['Series'] });
  await renameEpisodes(library, ['b'], 'Series', { series: 'Renamed' });
  expect(await readChoices(library, 'zh-ja')).toEqual({ heldSeries: ['Renamed'] });
});

test('a name that is taken is refused, in any letter case, and a series keeps one spelling', async () => {
  const shelf = [
    ['c', 'Bakery', 'Pilot'],
    ['d', 'Bakery', '02'],
    ['e', 'Cafe', '02'],
  ];
  for (const [id, series, name] of shelf)
    await addEpisode(library, { episode: episodeOf(['早 = おはよう'], { id, series, name }), files: [] });
  await expect(renameEpisodes(library, ['d'], 'Bakery', { series: 'Bakery', name: 'pilot' })).rejects.toThrow(
    'already has',
  );
  await expect(renameEpisodes(library, ['e'], 'Cafe', { series: 'bakery' })).rejects.toThrow('already has');
  await renameEpisodes(library, ['e'], 'Cafe', { series: 'bakery', name: '03' });
  expect(await library.listings.get('e')).toMatchObject({ series: 'Bakery', name: '03' });
});
