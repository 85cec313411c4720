import { expect, test } from 'vitest';
import { episodeOf } from '../../../model/testing';
import { readChoices, writeChoices } from '../../../services/corpus/settings';
import { addEpisode } from '../../../storage/episodes';
import { rename } from './library';

test('a held-out series stays held out under its new name, but not when one episode leaves it', async () => {
  for (const id of ['a', 'b']) await addEpisode({ episode: episodeOf(['早 = おはよう'], { id }), files: [] });
  await writeChoices('zh-ja', { heldSeries: ['Series'] });
  await rename(['a'], 'Series', { series: 'Other' });
  expect(await readChoices('zh-ja')).toEqual({ heldSeries: ['Series'] });
  await rename(['b'], 'Series', { series: 'Renamed' });
  expect(await readChoices('zh-ja')).toEqual({ heldSeries: ['Renamed'] });
});
