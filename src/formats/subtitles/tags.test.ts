import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tagsOf } from './tags';

const read = (block: string) => tagsOf(block).map(({ name, value }) => [name, value]);

test.each([
  ['\\pos(1, 2', 'pos', [1, 2]],
  ['\\pos(1,2) a note', 'pos', [1, 2]],
  ['\\an8 a note', 'an', 8],
  ['\\fs 20)', 'fs', '20'],
  ['\\fs+2', 'fs', '+2'],
  ['\\bord .5', 'bord', 0.5],
  ['\\frz-.5', 'frz', -0.5],
  ['\\fscx+90', 'fscx', 90],
  ['\\alpha&hFF', 'alpha', 'FF'],
  ['\\cH&0000FF', 'c1', '0000FF'],
  ['\\fnGothic 2 Bold', 'fn', 'Gothic 2 Bold'],
  ['\\rAlt2 top', 'r', 'Alt2 top'],
  ['\\1a', 'a1', undefined],
  ['\\fscy', 'fscy', undefined],
])('%s is read as a player reads it', (block, name, value) => expect(read(block)).toEqual([[name, value]]));

test('an unclosed bracket costs no later tag', () => {
  expect(read('\\fad(200,200\\an8')).toEqual([
    ['fad', [200, 200]],
    ['an', 8],
  ]);
});

test('the tags inside an animation stay inside it', () => {
  expect(read('\\t(0,500,\\clip(0,0,9,9)\\alpha&H00&)\\p1').map(([name]) => name)).toEqual(['t', 'p']);
});

test('no block makes the parser throw', () => {
  const parts = '\\ \\t( \\pos( \\clip( \\c \\1a \\alpha \\fn \\fs ( ) , { &H 1 . - \r \u2028 字'.split(' ');
  const blocks = fc.array(fc.constantFrom(...parts, ' '), { maxLength: 12 }).map((chosen) => chosen.join(''));
  fc.assert(
    fc.property(blocks, (block) => tagsOf(block).length < block.split('\\').length),
    { seed: 1, numRuns: 3000 },
  );
});
