import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonlLine, tsvLine } from '../formats/training/lines';
import { ann, episodeOf } from '../model/testing';
import { rewriteCell } from '../model/text';
import { pairsOf } from './pairs';

test('doubtful, unpaired and dropped rows are left out and counted', () => {
  const episode = episodeOf(['早 = おはよう', '?谢谢 = ありがとう', '?喂 =', '再见 = またね']);
  episode.rows[3].state = { is: 'dropped', ...ann };
  const { pairs, leftOut } = pairsOf(episode);
  expect(pairs.map(tsvLine)).toEqual(['早\tおはよう\n']);
  expect(leftOut).toEqual({ doubtful: 1, incomplete: 0, unpaired: 1, dropped: 1 });
  expect(pairsOf(episode, { doubtful: true }).pairs.map(({ row }) => row)).toEqual([0, 1]);
});

test('a JSONL line traces its pair to the cues, on their own clock', () => {
  const episode = episodeOf(['辛苦了 明天见 = お疲れさま|また明日'], { clock: [{ from: 0, rate: 1, shift: 900 }] });
  expect(JSON.parse(jsonlLine(pairsOf(episode).pairs[0], episode, { score: 0.95 }))).toEqual({
    id: '4fb9c86defc517ab',
    score: 0.95,
    reason: '',
    translation: { zh: '辛苦了 明天见', ja: 'お疲れさま また明日' },
    episode: 'Series/01',
    kind: 'dialogue',
    state: 'suggested',
    confidence: 0.99,
    doubtful: false,
    cues: {
      zh: [{ start: 0, end: 3000, line: 0, text: '辛苦了 明天见' }],
      ja: [
        { start: 0, end: 1500, line: 0, text: 'お疲れさま' },
        { start: 1500, end: 3000, line: 0, text: 'また明日' },
      ],
    },
  });
});

test('a pair is one physical line whatever its text holds', () => {
  const unit = fc.constantFrom('字', '"', ' ', '\t', '\r', '\n', '\v', '\x85', '\u2028', '\u2029');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const episode = episodeOf(['早 = おはよう']);
      episode.rows[0].cells[0] = rewriteCell(episode.rows[0].cells[0], { ...ann, text: `早${text}` });
      const [pair] = pairsOf(episode).pairs;
      expect(tsvLine(pair)).toMatch(/^早[字" ]*\tおはよう\n$/);
      expect(jsonlLine(pair, episode, { score: 1 })).toMatch(/^.*\n$/);
    }),
  );
});
