import { expect, test } from 'vitest';
import { safeName } from './file-name';

test.each([
  ['Fate/Zero: 01?.tsv', 'Fate_Zero_ 01_.tsv'],
  ['.hack.awase', 'hack.awase'],
  ['a\u202etxt.ass', 'a_txt.ass'],
  [`${'話'.repeat(100)}.jsonl`, `${'話'.repeat(66)}.jsonl`],
])('%s is saved as %s', (name, safe) => expect(safeName(name)).toBe(safe));
