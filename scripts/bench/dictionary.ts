// `dictionary [PAIRS…]`: the time and memory of building a dictionary from made-up pairs. Build first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restoreLibrary, withApp } from '../browser';
import { ROWS_AN_EPISODE, writeLibraryFile } from '../samples/library';
import { writeSyntheticTsv } from '../samples/pairs';
import { measureCommand } from './command';

const folder = mkdtempSync(join(tmpdir(), 'awase-dictionary-'));
const [table, library] = [join(folder, 'pairs.tsv'), join(folder, 'library.awase')];

async function inBrowser(pairs: number): Promise<object> {
  await writeLibraryFile(library, pairs / ROWS_AN_EPISODE);
  return withApp(async ({ page, url, measure }) => {
    await restoreLibrary({ page, url }, library);
    await page.goto('about:blank');
    await page.goto(`${url}#/dictionary`);
    const build = page.getByRole('button', { name: 'Build the dictionary' });
    await build.waitFor();
    return measure(async () => {
      await build.click();
      await page.getByRole('searchbox').waitFor();
    });
  });
}

try {
  const sizes = process.argv.slice(2).map(Number);
  for (const pairs of sizes.length ? sizes : [200_000, 2_000_000]) {
    await writeSyntheticTsv(table, pairs);
    console.log(pairs, 'pairs, command line', measureCommand('lexicon', table));
    console.log(pairs, 'pairs, browser', await inBrowser(pairs));
  }
} finally {
  rmSync(folder, { recursive: true });
}
