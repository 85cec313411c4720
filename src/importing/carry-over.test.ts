import fc from 'fast-check';
import { expect, test } from 'vitest';
import { madeUpLines, srtOf } from '../../scripts/samples/subtitles';
import { findCoverageError } from '../model/invariant';
import { isTouched } from '../model/row';
import { ann, episodeOf } from '../model/testing';
import { cellText } from '../model/text';
import { carryOver as carry } from './carry-over';
import { reread } from './rebuild';
import { replacementIn, replaceSide } from './replace';
import { sampleFiles } from './sample';
import { episodesOf, fileOf } from './testing';

const carryOver = (old, next) => carry(old, next).episode;
const confirmed = (row) => ({ ...row, state: { is: 'confirmed', ...ann } });
const confirmAll = (episode) => ({ ...episode, rows: episode.rows.map(confirmed) });
const work = ({ tracks, rows }) =>
  rows
    .filter(isTouched)
    .map(({ cells, state }) => `${state.is} ${cells.map((cell) => cellText(tracks, cell)).join('=')}`);
/** The same Chinese file, and another Japanese one. */
const replaced = (lines) => episodeOf(lines, { id: 'next', sources: [{ hash: 'zh' }, { hash: 'new' }] });

test('decisions follow their cues into another file, and lapse where the words differ', () => {
  const old = confirmAll(episodeOf(['早 = おはよう', '嗯 = うん', '走吧 = 行こう', '嗯 = うん', '再见 = またね']));
  const next = carryOver(
    old,
    replaced(['早 = あっ|おはよう', '嗯 = うん', '走吧 = 行くよ', '嗯 = うん', '再见 = またね']),
  );
  expect(work(next)).toEqual([
    'confirmed 早=おはよう',
    'confirmed 嗯=うん',
    'confirmed 嗯=うん',
    'confirmed 再见=またね',
  ]);
});

test('a correction outlives its row’s other side, and is aligned again', () => {
  const old = confirmAll(episodeOf(['走把 = 行こう']));
  old.rows[0].cells[0][0].correction = { text: '走吧', ...ann };
  expect(work(carryOver(old, replaced(['走把 = 行くよ'])))).toEqual(['suggested 走吧=行くよ']);
});

test('pins and other people’s versions move too', () => {
  const old = episodeOf(['早 = おはよう', '再见 = またね']);
  const next = carryOver(
    {
      ...old,
      pins: [[1, 1]],
      rows: confirmAll(old).rows,
      others: [{ ...old.rows[1], state: { is: 'confirmed', by: 'bo', at: 0 } }],
    },
    replaced(['早 = あっ|おはよう', '再见 = またね']),
  );
  expect([next.pins, work({ ...next, rows: next.others })]).toEqual([[[1, 2]], ['confirmed 再见=またね']]);
});

test('the ledger stays, so that a merge does not bring back what was undone', () => {
  const old = { ...episodeOf(['早 = おはよう']), ledger: { undone: 2 } };
  expect(carryOver(old, replaced(['早 = おはよう'])).ledger).toEqual({ undone: 2 });
});

test('a typed row keeps its place', () => {
  const old = confirmAll(episodeOf(['早 = おはよう', '再见 = またね']));
  const typed = confirmed({ cells: ['好', 'はい'].map((text) => [{ correction: { text, ...ann } }]) });
  const next = carryOver(
    { ...old, rows: old.rows.toSpliced(1, 0, typed) },
    replaced(['早 = おはよう', '再见 = またね']),
  );
  expect(work(next)).toEqual(['confirmed 早=おはよう', 'confirmed 好=はい', 'confirmed 再见=またね']);
});

test('every cue stays covered once, whatever was decided, cut or lost', () => {
  const line = fc.record({
    ja: fc.constantFrom('うん', 'そうだね', '行こう', 'はい'),
    touch: fc.nat(2),
    change: fc.nat(3),
  });
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 20 }), (lines) => {
      const old = episodeOf(lines.map(({ ja }, at) => `第${at}句 = ${ja}`));
      const rows = old.rows.flatMap((row, at) => {
        const part = (range) => ({ ...row, cells: row.cells.map(([piece]) => [{ ...piece, ...range }]) });
        return [[row], [confirmed(row)], [confirmed(part({ to: 1 })), part({ from: 1 })]][lines[at].touch];
      });
      const changed = lines.map(({ ja, change }, at) => `第${at}句 = ${[ja, '', 'ちがう', `あっ|${ja}`][change]}`);
      expect(findCoverageError(carryOver({ ...old, rows }, replaced(changed)))).toBeUndefined();
    }),
  );
});

test('reading a style otherwise keeps all work, and the id', async () => {
  const [{ episode, files }] = (await episodesOf(sampleFiles())).bundles;
  const done = confirmAll(episode);
  const next = reread(
    { episode: done, files },
    { choices: { styles: [{ style: 'Sign', found: 'zh', kind: 'dialogue' }] } },
  ).episode;
  expect(next.tracks[0]).toHaveLength(episode.tracks[0].length + 1);
  expect([next.id, work(next), findCoverageError(next)]).toEqual([episode.id, work(done), undefined]);
});

test('a side is replaced by the right file of a season', async () => {
  const [[zh, ja], [, other]] = [madeUpLines(1, 150), madeUpLines(2, 150)];
  const [chinese, retimed] = [
    fileOf('zh', srtOf(zh)),
    fileOf('new', srtOf(ja.map((line) => ({ ...line, start: line.start + 9000 })))),
  ];
  const [{ episode, files }] = (await episodesOf([chinese, fileOf('ja', srtOf(ja))])).bundles;
  const wrong = fileOf('wrong', srtOf(other));
  await expect(replacementIn([wrong], episode, 1)).rejects.toThrow(/different episode/);
  await expect(replacementIn([chinese], episode, 1)).rejects.toThrow(/language/);

  const file = await replacementIn([wrong, retimed], episode, 1);
  const next = carryOver(confirmAll(episode), (await replaceSide({ episode, files }, 1, file)).next);
  expect(work(next)).toEqual(work(confirmAll(episode)));
  expect(next.id).toBe(episode.id);
});
