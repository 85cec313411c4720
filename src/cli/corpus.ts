import { Command, InvalidArgumentError, Option } from 'commander';
import { ABOUT_FIELDS, CHECKS, DEFAULTS, EVERY_SERIES, SET_SIZE, SPLITS, TOKENS } from '../corpus/settings';
import type { CheckName, Rule, Settings } from '../corpus/settings';
import { FORMAT_NAMES } from '../formats/training/writer';
import { MIN_SCORE } from '../score/thresholds';
import type { CorpusRequest } from './build';
import { encodingOption } from './encoding';
import {
  jobsOption,
  learnFromOption,
  minConfidenceOption,
  parseLanguages,
  parseOut,
  punctuateOption,
  unitOption,
  verboseOption,
} from './options';

/** Most options are named as their settings are. */
interface Options extends Omit<CorpusRequest, 'chosen'>, Partial<Omit<Settings, 'tags'>> {
  all?: boolean;
  keep?: CheckName[];
  holdOut?: string[];
  tags?: boolean;
  tag?: Settings['tags'];
}

const ABOUT = new RegExp(`^(?:(.+?):)??(${ABOUT_FIELDS.join('|')})=(.*)$`);

function parseCount(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function parseNumber(text: string): number {
  if (!text.trim() || !Number.isFinite(Number(text))) throw new InvalidArgumentError('Give a number from 0 to 1.');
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

function parseAbout(text: string, earlier: Settings['about'] = []): Settings['about'] {
  const [, series = EVERY_SERIES, field, value] = ABOUT.exec(text) ?? [];
  if (!field)
    throw new InvalidArgumentError(`Give one of ${ABOUT_FIELDS.join(', ')}, as in Clannad:licence=CC-BY-4.0.`);
  return [...earlier, [series, { [field]: value }]];
}

function parseDrop(text: string, earlier: Rule[] = []): Rule[] {
  const [, language, pattern] = /^(?:([a-z]{2}):)?(.+)$/s.exec(text) ?? [];
  if (!pattern) throw new InvalidArgumentError('Give a regular expression.');
  return [...earlier, { pattern, language }];
}

function parseReplace(text: string, earlier: Rule[] = []): Rule[] {
  const [, pattern, replacement] = /^(.+)=>(.*)$/s.exec(text) ?? [];
  if (!pattern) throw new InvalidArgumentError("Give a pattern and what it becomes, such as 'ja:～+=>ー'.");
  return [...earlier, { ...parseDrop(pattern)[0], replacement }];
}

/** Both kinds go in one list, since they apply in the order given. */
class RuleOption extends Option {
  override attributeName = (): string => 'rules';
}

/** Defaults are left out, so that they do not hide a manifest's settings. */
function readRequest(command: Command): CorpusRequest {
  const given = Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) !== 'default');
  const {
    out,
    from,
    freeze,
    scores,
    learnFrom,
    languages,
    encoding,
    jobs,
    verbose,
    all,
    keep,
    holdOut,
    tags,
    tag,
    ...same
  } = Object.fromEntries(given) as Options;
  const chosen: Partial<Settings> = {
    ...same,
    ...(all && { doubtful: true }),
    ...(keep && { checks: CHECKS.filter((name) => !keep.includes(name)) }),
    ...(holdOut && { heldSeries: holdOut }),
    ...((tags || tag) && { tags: tag ?? [] }),
  };
  return { out, from, freeze, scores, learnFrom, languages, encoding, jobs, verbose, chosen };
}

const EXAMPLES = `
Examples:
  awase corpus pairs.tsv --out corpus
  awase corpus backup.awase old.xlsx --out data --format moses --tokens character --freeze sets.json
  awase corpus season-1/ --out corpus --drop 'zh:字幕组' --replace 'ja:～+=>ー'
  awase corpus backup.awase --out corpus --scores labse.tsv --min-score 0.5
  awase corpus backup.awase --out release --stand-off --about licence=CC-BY-4.0
  awase corpus subtitles/ --from release/manifest.json --out corpus`;

export const corpusCommand = new Command('corpus')
  .description('clean and check pairs, and write training, development and test sets with a manifest and a data card')
  .argument(
    '<path...>',
    'tables (TSV, CSV, XLSX, JSONL, TMX), line-aligned files, subtitles, folders, archives or backups',
  )
  .requiredOption('--out <folder>', 'where to write', parseOut)
  .option('--from <manifest>', "build again with a manifest's settings, or restore the text of a stand-off release")
  .addOption(encodingOption())
  .addOption(jobsOption())
  .addOption(verboseOption())
  .optionsGroup('Pairs:')
  .option('--languages <a,b>', 'source and target (default: zh,ja, or else what the files are in)', parseLanguages)
  .addOption(unitOption())
  .option('--all', 'include doubtful pairs')
  .addOption(minConfidenceOption())
  .addOption(learnFromOption())
  .option('--songs', 'include songs')
  .option('--no-normalise', 'leave line wraps, widths, punctuation and caption quotes as they are')
  .addOption(punctuateOption())
  .addOption(
    new RuleOption('--drop <[ja:]pattern>', 'remove the pairs that match a regular expression (repeatable)').argParser(
      parseDrop,
    ),
  )
  .addOption(
    new RuleOption(
      '--replace <[ja:]pattern=>text>',
      'rewrite what matches; $1 is its first group (repeatable)',
    ).argParser(parseReplace),
  )
  .option('--keep <checks>', `keep what these checks flag: ${CHECKS.join(',')} or all`, parseChecks)
  .option('--min-score <0..1>', `remove unchecked pairs that score less (default: ${MIN_SCORE})`, parseNumber)
  .option('--scores <file>', "someone else's scores, in place of Awase's: a pair's id and a number on each line")
  .optionsGroup('Development and test sets:')
  .addOption(new Option('--split <unit>', 'what they take out of training').choices(SPLITS).default(DEFAULTS.split))
  .option('--seed <number>', 'for drawing them', parseCount, DEFAULTS.seed)
  .option('--size <pairs>', `of each (default: ${SET_SIZE}, or less for a small corpus)`, parseCount)
  .option('--min-length <characters>', 'of both sides of their pairs', parseCount, DEFAULTS.minLength)
  .option('--checked-only', 'draw them from pairs whose pairing a person checked')
  .option(
    '--hold-out <series>',
    'draw them from this series, and train on none of it (repeatable)',
    (series, earlier: string[] = []) => [...earlier, series],
  )
  .option('--near-duplicates', 'let training keep near-duplicates of their pairs')
  .option('--freeze <file>', 'use the sets in this file; if there is none, save them to it')
  .optionsGroup('Files:')
  .addOption(
    new Option('--format <format>', 'moses is a file for each language').choices(FORMAT_NAMES).default(DEFAULTS.format),
  )
  .addOption(new Option('--tokens <unit>', 'what to put spaces between').choices(TOKENS).default(DEFAULTS.tokens))
  .option('--reverse', 'make the second language the source')
  .option('--tags', 'put a domain tag before each source line, and add equivalent translations')
  .option('--tag <series=tag>', "a series' own tag; implies --tags (repeatable)", parseTag)
  .option('--documents', 'also write each set as episodes in order, for translation with context')
  .option('--stand-off', 'write no subtitle text, only its places in the source files')
  .option('--about <[series:]field=text>', `for the data card: ${ABOUT_FIELDS.join(', ')} (repeatable)`, parseAbout)
  .option('--names', 'name the annotators in the data card')
  .addHelpText('after', EXAMPLES)
  .action(async (paths, _, command) => (await import('./build')).build(paths, readRequest(command)));
