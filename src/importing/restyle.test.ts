import { expect, test } from 'vitest';
import { ass, JA, spoken, ZH } from '../extract/testing';
import { findCoverageError } from '../model/invariant';
import { ann } from '../model/testing';
import { cellText } from '../model/text';
import { reread } from './rebuild';
import { reportOn, withStyles } from './restyle';
import { episodesOf } from './testing';

const FILE = ass(
  spoken('CN', ZH),
  spoken('JP', JA),
  spoken('Extra', ['今天休息', '明天见吧', '欢迎再来'], 20),
  spoken('JP', ['本日はお休み', 'また明日ね', 'またどうぞ'], 20),
  'Sign 40-42 出口',
  spoken('Third', ['This is the end of it.', 'You have seen it all.', 'That is what we have.'], 50),
);

async function bundleWith(states = {}) {
  const { bundles } = await episodesOf([{ path: 'a.ass', blob: new Blob([FILE]) }], { languages: ['zh', 'ja'] });
  const { episode, files } = bundles[0];
  const rows = episode.rows.map((row) => {
    const is = states[cellText(episode.tracks, row.cells[0])];
    return is ? { ...row, state: { is, ...ann } } : row;
  });
  return { episode: { ...episode, rows }, files };
}
const restyle = (bundle, choices) => reread(bundle, { choices });
const chinese = ({ tracks }) => tracks[0].map(({ text }) => text).slice(ZH.length);

test.each([{ kind: 'sign' }, { language: 'ja' }])(
  '%j moves a style’s cues, but not those that hold work',
  async (choice) => {
    const bundle = await bundleWith({ 今天休息: 'confirmed', 明天见吧: 'dropped' });
    const { episode, spared } = restyle(bundle, { styles: [{ style: 'Extra', found: 'zh', ...choice }] });
    expect([chinese(episode), spared, findCoverageError(episode)]).toEqual([['今天休息', '明天见吧'], 2, undefined]);
    const confirmed = episode.rows.filter(({ state }) => state.is === 'confirmed');
    expect(confirmed.map(({ cells }) => cells.map((cell) => cellText(episode.tracks, cell)))).toEqual([
      ['今天休息', '本日はお休み'],
    ]);
  },
);

test('the report lists every event that is in no row, and each can be brought back', async () => {
  const bundle = await bundleWith();
  const [{ absent }] = reportOn(bundle);
  expect(absent.map(({ rule }) => rule)).toEqual(['style-name', 'other-language', 'other-language', 'other-language']);

  const kept = absent.slice(0, 2).map(({ event, language }) => ({ source: 0, event, language }));
  const { episode } = restyle(bundle, { kept });
  expect(chinese(episode).slice(3)).toEqual(['出口', 'This is the end of it.']);
  expect(
    reportOn({ ...bundle, episode })[0]
      .absent.map(({ rule }) => rule)
      .slice(0, 2),
  ).toEqual(['kept', 'kept']);
});

test('a new choice replaces the old one, and an empty one takes it back', () => {
  const [a, b] = ['A', 'B'].map((style) => ({ style, found: 'zh', kind: 'sign' }));
  expect(
    withStyles(
      [a, b],
      [
        { ...a, kind: 'note' },
        { ...b, kind: undefined },
      ],
      5,
    ),
  ).toEqual([{ ...a, kind: 'note', at: 5 }]);
});
