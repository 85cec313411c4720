import { shareOf } from '../../base/collections';
import { Problem } from '../../base/errors';
import { linesOfChunk, openText } from '../../formats/tables/text';
import { isPrintOf, readFairseqOutput, type Translated } from '../../formats/training/fairseq';
import { sheetsIn } from '../../importing/tables/sheets';
import { detectLanguage } from '../../languages';
import { bySide, type Pair } from '../../model/pair';
import { newRound, type Setup } from '../../review/drawing/create';
import { compareSystems, type SystemOutput } from '../../review/drawing/systems';
import { messages } from '../../review/messages';
import type { Library } from '../library';
import { mergeRoundParts } from './parts';

/** Scoring holds every line in memory, and test sets run to a few thousand. */
const LARGEST_MB = 20;

function checkSize({ size }: Blob): void {
  if (size > LARGEST_MB * 1e6) throw new Problem(messages.tooLarge(LARGEST_MB));
}

/** The only table among the files, or the one named "test" in a whole corpus. */
async function readTestSet(given: readonly File[]): Promise<{ languages: Pair<string>; pairs: Pair<string>[] }> {
  const { sheets, refused } = await sheetsIn(given.map((blob) => ({ path: blob.name, blob })));
  const tests = sheets.length > 1 || refused.length ? sheets.filter(({ name }) => /^test\b/i.test(name)) : sheets;
  if (tests.length !== 1) throw new Problem(refused[0]?.cause ?? messages.testSetShape);
  const [{ files, table, layout }] = tests;
  for (const { blob } of files) checkSize(blob);
  const rows: string[][] = [];
  for await (const batch of table.rows()) for (const row of batch) rows.push(row);
  const pairs = rows.slice(layout.start).map((row) => bySide((side) => row[layout.columns[side]]?.trim() ?? ''));
  return { languages: layout.languages, pairs };
}

/** fairseq numbers its sentences and prints their sources, which shows whether it was given this test set. */
function inTestOrder(name: string, translated: Map<number, Translated>, test: readonly Pair<string>[]): SystemOutput {
  const lines = test.map((_, line) => translated.get(line)?.translation);
  if (translated.size !== test.length || lines.includes(undefined))
    throw new Problem(messages.unevenOutput(name, translated.size, test.length));
  const sameSources = shareOf([...translated], ([line, { source = '' }]) =>
    test[line].some((text) => isPrintOf(source, text)),
  );
  if (sameSources < 0.5) throw new Problem(messages.otherSources(name));
  return { name, lines: lines as string[] };
}

async function readOutput(file: File, test: readonly Pair<string>[]): Promise<SystemOutput> {
  checkSize(file);
  const lines: string[] = [];
  for await (const chunk of (await openText(file)).chunks()) for (const line of linesOfChunk(chunk)) lines.push(line);
  const translated = readFairseqOutput(lines);
  if (translated.size) return inTestOrder(file.name, translated, test);
  // Ids, scores or the source beside each translation would be graded and scored as part of it.
  const tabbed = lines.filter((line) => line.trim().includes('\t'));
  if (tabbed.length * 2 > lines.filter(Boolean).length) throw new Problem(messages.outputColumns(file.name));
  return { name: file.name, lines };
}

/** The outputs' language says which way the test set was translated. Where it cannot be told, first to second. */
function isReversed(languages: Pair<string>, outputs: readonly SystemOutput[]): boolean {
  const sides = new Set(outputs.map(({ lines }) => languages.indexOf(detectLanguage(lines.filter(Boolean)))));
  if (sides.has(0) && sides.has(1)) throw new Problem(messages.outputLanguage);
  return sides.has(0);
}

export async function drawFromSystems(
  library: Library,
  setup: Setup,
  testFiles: File[],
  outputFiles: File[],
): Promise<string> {
  const test = await readTestSet(testFiles);
  const outputs = await Promise.all(outputFiles.map((file) => readOutput(file, test.pairs)));
  const isTurned = isReversed(test.languages, outputs);
  const directed = <T>([a, b]: Pair<T>): Pair<T> => (isTurned ? [b, a] : [a, b]);
  const [secretSeed] = crypto.getRandomValues(new Int32Array(1));
  const compared = compareSystems(test.pairs.map(directed), outputs, { ...setup, secretSeed });
  const { id, parts } = newRound(setup, { ...compared, languages: directed(test.languages) });
  await mergeRoundParts(library, parts);
  return id;
}
