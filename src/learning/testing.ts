// Two made-up languages that share no letter, and translate each other word for word.
import { seeded } from '../base/random';

const ALPHABETS = ['bdfgklmnprstaeiou', 'бвгджзклмнпрстаеиоу'];

/** They borrow the codes of two that have no profile. */
export const MADE_UP = ['is', 'uk'];

/** Sentences of six to ten words. The same `words` are used whatever the seed. */
export function madeUpPairs(count, seed, words = 150) {
  const [spelling, random] = [seeded(0), seeded(seed)];
  const wordIn = (letters) =>
    Array.from({ length: 5 }, () => letters[Math.floor(spelling() * letters.length)]).join('');
  const vocabulary = Array.from({ length: words }, () => ALPHABETS.map(wordIn));
  return Array.from({ length: count }, () => {
    const chosen = Array.from({ length: 6 + 5 * random() }, () => vocabulary[Math.floor(random() * words)]);
    return [0, 1].map((side) => `${chosen.map((word) => word[side]).join(' ')}.`);
  });
}
