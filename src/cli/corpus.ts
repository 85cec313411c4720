import { Command, InvalidArgumentError, Option } from 'commander';
import { CHECKS, DEFAULTS, SET_SIZE, TOKENS, type CheckName, type Settings } from '../corpus/settings';
import { FORMAT_NAMES } from '../formats/training/writer';
import { parseLanguages, unitOption } from './options';

function parseCount(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function parseChecks(text: string, earlier: CheckName[] = []): CheckName[] {
  const names = text === 'all' ? [...CHECKS] : (text.split(',') as CheckName[]);
  if (!names.every((name) => CHECKS.includes(name)))
    throw new InvalidArgumentError(`The checks are ${CHECKS.join(', ')}.`);
  return [...earlier, ...names];
}

function parseTag(text: string, earlier: Settings['tags'] = []): Settings['tags'] {
  const [, series, tag] = /^(.+)=(.+)$/.exec(text) ?? [];
  if (!tag) throw new InvalidArgumentError('Give a series and its tag, such as Clannad=school.');
  return [...earlier, [series, tag]];
}

export const corpusCommand = new Command('corpus')
  .description('check pairs, remove duplicates, and write training, development and test sets with a manifest')
  .argument(
    '<path...>',
    'tables (TSV, CSV, XLSX, JSONL, TMX), line-aligned files, subtitles, folders, archives or backups',
  )
  .requiredOption('--out <folder>', 'where to write')
  .addOption(
    new Option('--format <format>', 'moses is a file for each language').choices(FORMAT_NAMES).default(DEFAULTS.format),
  )
  .addOption(new Option('--tokens <unit>', 'what to put spaces between').choices(TOKENS).default(DEFAULTS.tokens))
  .option('--reverse', 'make the second language the source')
  .option('--languages <a,b>', 'source and target (default: zh,ja, or else what the files are in)', parseLanguages)
  .option('--all', 'include doubtful pairs')
  .addOption(unitOption())
  .option('--keep <checks>', `keep what these checks flag: ${CHECKS.join(',')} or all`, parseChecks)
  .option('--seed <number>', 'for drawing the development and test sets', parseCount, DEFAULTS.seed)
  .option('--size <pairs>', `of each of those sets (default: ${SET_SIZE}, or less for a small corpus)`, parseCount)
  .option('--min-length <characters>', 'of both sides of their pairs', parseCount, DEFAULTS.minLength)
  .option('--checked-only', 'draw them from pairs that a person confirmed or edited')
  .option(
    '--hold-out <series>',
    'draw them from this series, and train on none of it (repeatable)',
    (series, earlier: string[] = []) => [...earlier, series],
  )
  .option('--freeze <file>', 'use the sets in this file; if there is none, save them to it')
  .option('--tags', 'put a domain tag before each source line, and add equivalent translations')
  .option('--tag <series=tag>', "a series' own tag; implies --tags (repeatable)", parseTag)
  .addHelpText(
    'after',
    '\nExamples:\n  awase corpus pairs.tsv --out corpus\n' +
      '  awase corpus backup.awase old.xlsx --out data --format moses --tokens character --freeze sets.json',
  )
  .action(async (paths, options) => (await import('./build')).build(paths, options));
