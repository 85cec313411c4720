import { InvalidArgumentError, Option } from 'commander';
import type { Pair } from '../model/pair';
import { CONFIDENT } from '../model/row';
import { DEFAULT_UNIT, UNITS } from '../sentences/unit';

export const punctuateOption = (): Option =>
  new Option(
    '--punctuate',
    'write stops, commas and question marks where Chinese and Japanese have a space or a bare end',
  );

export const unitOption = (): Option =>
  new Option('--unit <unit>', 'what a pair is: a whole sentence, or one row of the editor')
    .choices(UNITS)
    .default(DEFAULT_UNIT);

export function parseShare(text: string): number {
  if (!text.trim() || !(Number(text) >= 0 && Number(text) <= 1))
    throw new InvalidArgumentError('Give a number from 0 to 1.');
  return Number(text);
}

export const minConfidenceOption = (): Option =>
  new Option(
    '--min-confidence <0..1>',
    `below which a row is doubtful (default: ${CONFIDENT}, or a backup's own)`,
  ).argParser(parseShare);

export const learnFromOption = (): Option =>
  new Option('--learn-from <path>', 'learn translations from a table, a glossary or a backup (repeatable)').argParser(
    (path, earlier: string[] = []) => [...earlier, parseOut(path)],
  );

function parseJobs(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 99.');
  return Number(text);
}

export const jobsOption = (): Option =>
  new Option('--jobs <count>', 'how many threads read and align (default: one a core, up to 8)').argParser(parseJobs);

export const verboseOption = (): Option => new Option('--verbose', 'say what became of every file');

export function parseOut(path: string): string {
  if (!path) throw new InvalidArgumentError('Give a path.');
  return path;
}

export function parseLanguages(text: string): Pair<string> {
  const [, a, b] = /^([a-z]{2,3})[-,]([a-z]{2,3})$/.exec(text.toLowerCase()) ?? [];
  if (a === b) throw new InvalidArgumentError('Give two different language codes, such as en,zh.');
  return [a, b];
}
