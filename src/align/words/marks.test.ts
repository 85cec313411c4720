import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markCodesOf, marksOf } from './marks';

test('a line has the same marks as codes and as texts', () => {
  const unit = fc.constantFrom(...'両两二學校々の、 ３3.٣aＢя𠮷');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 6 }), fc.constantFrom('zh', 'ja'), (text, language) => {
      const marks = markCodesOf(text, language).map((mark) =>
        typeof mark === 'number' ? String.fromCharCode(mark) : mark,
      );
      expect(marks).toEqual(marksOf(text, language));
    }),
    { seed: 1, numRuns: 300 },
  );
});
