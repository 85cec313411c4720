import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { passes, Sample } from './sample';
import { compareSystems } from './systems';

describe('a sample', () => {
  it('is the distinct pairs of lowest rank, with all their copies, in whatever order they come', () => {
    const rankOf = (number) => (number * 37) % 53;
    const episodes = fc.array(fc.array(fc.nat(100)), { maxLength: 8 });
    fc.assert(
      fc.property(episodes, fc.integer({ min: 1, max: 12 }), (numbers, size) => {
        const sample = new Sample(size);
        for (const [episode, inEpisode] of numbers.entries()) {
          for (const n of inEpisode)
            sample.offer({ source: `${n}`, target: 'x' }, `${episode}`, () => `${episode}`, rankOf(n));
        }
        const lowest = [...new Set(numbers.flat())]
          .sort((a, b) => rankOf(a) - rankOf(b) || (`${a}\t` < `${b}\t` ? -1 : 1))
          .slice(0, size);
        const holding = (n) => numbers.flatMap((some, episode) => some.filter((m) => m === n).map(() => `${episode}`));
        expect(sample.items()).toEqual(
          lowest.map((n) => ({
            source: `${n}`,
            target: 'x',
            episodes: [...new Set(holding(n))],
            bookmarks: holding(n),
          })),
        );
      }),
    );
  });

  it('is filtered by text on either side, and by the target’s length in characters', () => {
    const item = { source: '吉野家', target: '𠮷野家だ' };
    const filters = [{ containing: '吉' }, { containing: 'だ' }, { containing: 'x' }, { longest: 4 }, { shortest: 5 }];
    expect(filters.map((filter) => passes(item, filter))).toEqual([true, true, false, true, false]);
  });
});

describe('systems', () => {
  const test = [
    ['<anime> 早上好', 'おはようございます'],
    ['', ''],
    ['明天见', 'また明日会おう'],
  ];
  const compare = (outputs, secretSeed = 1) =>
    compareSystems(
      test,
      outputs.map((lines, at) => ({ name: `system${at}`, lines })),
      { size: 10, seed: 1, secretSeed },
    );

  it('share an item where they agree, however they were tokenised and whatever empty lines they kept', () => {
    const { items, systems } = compare([
      ['お は よ う ご ざ い ま す', 'ま た 明 日 会 お う', ''],
      ['おはようございます'.normalize('NFD'), '', 'あした 見る'],
    ]);
    expect(items.toSorted((a, b) => (a.target < b.target ? -1 : 1))).toEqual([
      { source: '明天见', target: 'あした 見る', systems: [1] },
      { source: '早上好', target: 'おはようございます', systems: [0, 1] },
      { source: '明天见', target: 'また明日会おう', systems: [0] },
    ]);
    expect(systems[0]).toEqual({ name: 'system0', bleu: 100, chrf: 100 });
  });

  it('come in an order that the visible seed does not give away', () => {
    const outputs = [
      ['あ', 'い'],
      ['う', 'え'],
    ];
    const firsts = Array.from({ length: 20 }, (_, secretSeed) => compare(outputs, secretSeed).items[0].systems[0]);
    expect(new Set(firsts).size).toBe(2);
  });

  it('are refused, with both counts, when an output has other lines than the test set', () => {
    expect(() => compare([['おはよう']])).toThrow('system0 has 1 line, but the test set has 2');
  });
});

describe('an output that ends in a blank line', () => {
  const references = ['おはようございます', '傘を忘れた', '駅はどこですか', '今日は暑いね', 'また明日会おう'];
  const compare = (...outputs) =>
    compareSystems(
      references.map((text, at) => [`源${at}`, text]),
      outputs.map((lines) => ({ name: 'hyp.txt', lines })),
      { size: 9, seed: 1, secretSeed: 1 },
    );

  it.each([0, 1, 3])('is refused when it lacks line %i', (at) => {
    expect(() => compare([...references.toSpliced(at, 1), ''])).toThrow(`lacks a line near line ${at + 1}`);
  });

  it('is taken when its last translation is empty, and is told from another of its name', () => {
    const { systems } = compare(references.with(-1, ''), references);
    expect(systems.map(({ name }) => name)).toEqual(['hyp.txt (1)', 'hyp.txt (2)']);
  });
});
