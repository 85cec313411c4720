import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packContent, unpackContent } from './content';

const flag = fc.constant(true);
const cue = fc.record(
  {
    source: fc.constant(0),
    event: fc.nat(),
    text: fc.string({ unit: 'grapheme', minLength: 1 }),
    kind: fc.constantFrom('dialogue', 'lyric'),
    raw: fc.string(),
    time: fc.record({ start: fc.nat(), end: fc.nat() }),
    line: fc.nat(2),
    style: fc.constantFrom('Default', 'undefined'),
    speaker: fc.constantFrom('田中', 'undefined'),
    newSpeaker: flag,
    turn: flag,
    continues: flag,
    top: flag,
    gaiji: flag,
  },
  { requiredKeys: ['source', 'event', 'text', 'kind'] },
);

test('cues come back from packing as they were, deflated or not', () => {
  fc.assert(
    fc.property(fc.array(cue, { maxLength: 200, size: 'max' }), fc.boolean(), (cues, isDeflated) => {
      const content = { asideCounts: { sign: 2 }, tracks: [{ language: 'ja', cues }] };
      expect(unpackContent(packContent(content, isDeflated))).toEqual(content);
    }),
    { seed: 1, numRuns: 40 },
  );
});
