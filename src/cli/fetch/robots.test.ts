import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRobots } from './robots';

const allows = (rule, path) => {
  const url = new URL(`http://127.0.0.1${path}`);
  return parseRobots(url, `User-agent: *\nDisallow: ${rule} # why`, 'Awase').allows(url);
};

test('a rule of robots.txt holds however it and the link are escaped', () => {
  const character = fc.constantFrom(..."[]()|^{}'&=+,;@!~ a字𠮷");
  const name = fc.array(fc.tuple(character, fc.boolean(), fc.boolean()), { minLength: 1 });
  const escape = (text) => Buffer.from(text).toString('hex').replace(/../g, '%$&');
  fc.assert(
    fc.property(name, fc.constantFrom('/s/', '/s?'), (letters, start) => {
      const spell = (side) => `${start}${letters.map((one) => (one[side] ? escape(one[0]) : one[0])).join('')}/`;
      expect([allows(spell(1), `${spell(2)}a.srt`), allows(spell(1), '/s/other/a.srt')]).toEqual([false, true]);
    }),
  );
  expect(['/s/[x].zip', '/s/[x].zip.srt', '/s/x.zip'].map((path) => allows('/*[x].zip$', path))).toEqual([
    false,
    true,
    true,
  ]);
});
