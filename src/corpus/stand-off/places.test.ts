import { expect, test } from 'vitest';
import { seeded } from '../../base/random';
import { locatorIn, restoreText } from './places';

test.each([2, 30, 3000])(
  'any text is restored, and only letters that the files lack are spelled: %i letters',
  (count) => {
    const random = seeded(count);
    const letters = (length) => Array.from({ length }, () => String.fromCharCode(0x4e00 + random() * count)).join('');
    const reference = letters(100_000);
    const locate = locatorIn(reference);
    for (let round = 0; round < 200; round++) {
      const from = Math.floor(random() * reference.length);
      const text = `${reference.slice(from, from + 20)}、${letters(5)}あ`;
      const located = locate(text);
      expect(restoreText(located, reference)).toBe(text);
      expect(located.filter((part) => typeof part === 'string')).toEqual(['、', 'あ']);
    }
  },
);
