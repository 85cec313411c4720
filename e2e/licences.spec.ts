import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';

test('the site and the command say whose work the models were fitted to, and on what terms', () => {
  for (const built of ['site', 'cli'])
    expect(readFileSync(`dist/${built}/licences.txt`, 'utf8')).toContain(readFileSync('NOTICE.md', 'utf8').trim());
});
