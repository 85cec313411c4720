import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withApp } from '../../browser';
import { syntheticPairs } from '../../samples/pairs';
import { measureCommand } from '../command';

const [SENTENCES, OMITTED] = [10_000, 500];

/** Two texts whose sentences have that many clauses. Each lacks a different passage of the other. */
function writeTexts(folder: string, clauses: number): string[] {
  const pairs = [...syntheticPairs((SENTENCES + OMITTED) * clauses)];
  return ['zh', 'ja'].map((language, side) => {
    const sentences = Array.from({ length: SENTENCES + OMITTED }, (_, at) =>
      pairs.slice(at * clauses, (at + 1) * clauses).map((texts) => texts[side]),
    ).toSpliced((SENTENCES * (1 + 2 * side)) / 5, OMITTED);
    const path = join(folder, `book.${language}.txt`);
    writeFileSync(path, sentences.map((parts) => `${parts.join('，、'[side])}。\n`).join(''));
    return path;
  });
}

export async function speed(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'awase-texts-'));
  try {
    for (const [name, clauses] of Object.entries({ short: 1, long: 3 })) {
      const files = writeTexts(folder, clauses);
      console.log(name, 'sentences, command line', measureCommand('align', ...files));
      const inBrowser = await withApp(({ page, measure }) =>
        measure(async () => {
          await page.getByLabel('Choose files').setInputFiles(files);
          await page.getByRole('grid').waitFor();
        }),
      );
      console.log(name, 'sentences, browser', inBrowser);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
