import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinTexts } from './pair';
import { isSameButForSpaces, spreadText } from './spread';

test.each([
  [['雨なら', '家で見よう'], '雨だったら、家で見ましょう', ['雨だったら、', '家で見ましょう']],
  [['雨なら', '家で見よう'], 'もし雨なら 家で見よう', ['もし雨なら', '家で見よう']],
  [['雨なら', '家で見よう'], '雨なら家で見よう', ['雨なら', '家で見よう']],
  [['If it rains', 'we stay'], 'If it rained, we would stay', ['If it rained,', 'we would stay']],
  [['雨なら'], '晴れ', ['晴れ']],
])('%j rewritten as %s', (parts, text, expected) => expect(spreadText(parts, text)).toEqual(expected));

test('no text is lost, no character is halved, and no row is emptied', () => {
  const words = (minLength) => fc.string({ unit: fc.constantFrom('雨', '家', 'で', 'よ、', '𠮷', '見 る'), minLength });
  fc.assert(
    fc.property(fc.array(words(1), { minLength: 1, maxLength: 4 }), words(8), (parts, text) => {
      const spread = spreadText(parts, text);
      expect(spread.filter((part) => part && !/\p{Cs}/u.test(part))).toHaveLength(parts.length);
      expect(isSameButForSpaces(joinTexts(spread), text)).toBe(true);
    }),
  );
});
