import { expect, test } from 'vitest';
import { episodeOf } from '../../model/testing';
import { library } from '../../storage/library';
import { readChoices, writeChoices } from '../corpus/settings';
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
