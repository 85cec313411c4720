// Arguments: one of the parts below, and then its sizes in pairs or, for `checks`, a folder of gold episodes.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import writeXlsxFile from 'write-excel-file/node';
import { ROWS_AN_EPISODE, writeLibraryFile } from '../samples/library';
import { syntheticPairs, writeSyntheticTsv } from '../samples/pairs';
import { measureCommand } from './command';
import { measureChecks } from './corpus/checks';
import { measureImport, measureLibrary } from './corpus/screen';

const [asked, ...args] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'awase-corpus-'));
const [tsv, backup, workbook, out] = ['a.tsv', 'a.awase', 'a.xlsx', 'out'].map((name) => join(folder, name));

async function atSizes(usual: number[], measure: (pairs: number) => Promise<object>): Promise<void> {
  for (const pairs of args.length ? args.map(Number) : usual) {
    console.log(`${pairs.toLocaleString('en')} pairs`);
    console.table(await measure(pairs));
  }
}

const PARTS: Record<string, () => unknown> = {
  command: () =>
    atSizes([2e4, 2e5, 2e6, 2e7], async (pairs) => {
      await writeSyntheticTsv(tsv, pairs);
      return { 'awase corpus': measureCommand('corpus', tsv, '--out', out) };
    }),
  browser: () =>
    atSizes([2e4, 2e5, 2e6], async (pairs) => {
      await writeLibraryFile(backup, pairs / ROWS_AN_EPISODE);
      return measureLibrary(backup);
    }),
  workbook: () =>
    atSizes([1e5], async (pairs) => {
      await writeXlsxFile([['中文', '日文'], ...Array.from(syntheticPairs(pairs), (pair) => [...pair])]).toFile(
        workbook,
      );
      return {
        import: await measureImport(workbook),
        'awase corpus': measureCommand('corpus', workbook, '--out', out),
      };
    }),
  checks: () => (args[0] ? measureChecks(args[0]) : console.log('Skipped: it needs a folder of gold episodes.')),
};

try {
  for (const part of asked ? [asked] : Object.keys(PARTS)) {
    console.log(`\n## ${part}`);
    await PARTS[part]();
  }
} finally {
  rmSync(folder, { recursive: true });
}
