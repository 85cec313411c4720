import { expect, it } from 'vitest';
import { lossesOf } from './losses';

it.each([
  ['随意にに1種類だけ注文', '随意に1種類だけ注文'],
  ['値段は１，０００円（税込）です', '値段は1000円(税込)です'],
  ['電源を切れ、プラグを抜いてください。', '電源を切り プラグを抜いてください'],
  ['行くです', '行く'],
])('%s → %s loses nothing', (original, edit) => {
  expect(lossesOf(original, edit)).toBeUndefined();
});

it.each([
  ['3時に2番ホームで会うです', '3時にホームで会います', { numbers: ['2'], symbols: [] }],
  ['1.5倍になるです', '15倍になります', { numbers: ['1.5'] }],
  ['★新作★ 30%引きだです', '新作★ 30引きです', { numbers: [], symbols: ['★', '%'] }],
  ['①水を入れるです', '水を入れます', { symbols: ['①'] }],
  ['駅前の新しい店のパンはおいしいだ', 'パンはおいしい', { length: 1 - 7 / 16 }],
])('%s → %s loses %j', (original, edit, losses) => {
  expect(lossesOf(original, edit)).toMatchObject(losses);
});
