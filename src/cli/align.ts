import { Command, Option } from 'commander';
import { extname } from 'node:path';
import { plural } from '../base/message';
import type { Pair } from '../model/pair';
import type { Unit } from '../sentences/unit';
import { encodingOption, type EncodingChoice } from './encoding';
import { optimiseSparingly } from './engine';
import {
  jobsOption,
  learnFromOption,
  minConfidenceOption,
  parseLanguages,
  parseOut,
  parseShare,
  punctuateOption,
  unitOption,
  verboseOption,
} from './options';
import { note, noteLeftOut } from './terminal';

interface Options {
  out?: string;
  verbose?: boolean;
  format: 'tsv' | 'jsonl';
  all?: boolean;
  unit: Unit;
  punctuate?: boolean;
  languages?: Pair<string>;
  threshold?: number;
  minConfidence?: number;
  encoding?: EncodingChoice[];
  jobs?: number;
  learnFrom?: string[];
}

const FORMATS = ['tsv', 'jsonl', 'awase'] as const;

/** A line of pairs, in either format. */
const OUTPUT = /^(?:\{"(?:id|translation)":|[^\t\n]*\t[^\t\n]*\n)/;

/** What shapes pairs. A library holds rows, and `corpus` shapes them. */
const OF_PAIRS = ['all', 'unit', 'punctuate'];

const isGiven = (command: Command, option: string): boolean => command.getOptionValueSource(option) === 'cli';

function formatFor({ out, format }: Options, command: Command): (typeof FORMATS)[number] {
  if (out === undefined) return format;
  const named = FORMATS.find((name) => extname(out).toLowerCase() === `.${name}`);
  if (!isGiven(command, 'format'))
    return named ?? command.error('error: --out must end in .tsv, .jsonl or .awase, unless --format is given');
  if (named && named !== format) command.error(`error: --format ${format} does not fit a file that ends in .${named}`);
  return format;
}

async function writePairs(
  paths: string[],
  { out, verbose, format, all, unit, punctuate, encoding, jobs, learnFrom, ...given }: Options,
): Promise<void> {
  const [
    { commandLog },
    { inputsAt },
    { commandTeacher, lessonsAt },
    { scratchLibrary },
    { withoutOutput, writeLines },
    { commandThreads },
    { openEpisodes },
    { addLeftOut, nothingLeftOut },
    { pairsToWrite },
    { orientedPairs },
    { jsonlLine, tsvLine },
  ] = await Promise.all([
    import('./account'),
    import('./inputs'),
    import('./learning'),
    import('./library'),
    import('./out-file'),
    import('./threads'),
    import('../services/importing/sources'),
    import('../corpus/pairs'),
    import('../corpus/export'),
    import('../corpus/batch'),
    import('../formats/training/lines'),
  ]);
  optimiseSparingly();
  const total = { episodes: 0, pairs: 0, leftOut: nothingLeftOut() };
  const threads = commandThreads(jobs);
  const inputs = await withoutOutput(await inputsAt(paths, encoding), paths, out, OUTPUT);
  const library = scratchLibrary();
  const helpers = { threads, teacher: commandTeacher(library, await lessonsAt(learnFrom, out)) };
  const episodes = await openEpisodes(library, inputs, { ...given, ...helpers }, commandLog(verbose));

  async function* lines(): AsyncGenerator<string> {
    let columns = given.languages;
    for await (const { batch, scores } of pairsToWrite(episodes, { doubtful: all, unit, format, punctuate }, helpers)) {
      const { pairs, leftOut } = batch;
      const episode = batch.episode!;
      // A backup's episodes keep the order that they were imported in.
      columns ??= episode.languages;
      const isReversed = episode.languages[0] === columns[1] && episode.languages[1] === columns[0];
      yield format === 'tsv'
        ? orientedPairs(pairs, isReversed).map(tsvLine).join('')
        : pairs.map((pair, at) => jsonlLine(pair, episode, scores[at])).join('');
      total.episodes++;
      total.pairs += pairs.length;
      addLeftOut(total.leftOut, leftOut);
    }
  }
  await writeLines(out, lines());
  if (total.episodes) note(`${plural(total.pairs, 'pair')} from ${plural(total.episodes, 'episode')}.`);
  noteLeftOut(total.leftOut);
}

async function writeLibrary(
  paths: string[],
  { out, verbose, encoding, jobs, learnFrom, ...given }: Options,
): Promise<void> {
  const [{ commandLog }, { inputsAt }, { lessonsAt }, { addToLibrary }, { commandThreads }] = await Promise.all([
    import('./account'),
    import('./inputs'),
    import('./learning'),
    import('./library-file'),
    import('./threads'),
  ]);
  optimiseSparingly();
  const options = { ...given, threads: commandThreads(jobs) };
  const lessons = await lessonsAt(learnFrom);
  await addToLibrary(out!, await inputsAt(paths, encoding), options, commandLog(verbose), lessons);
}

async function align(paths: string[], options: Options, command: Command): Promise<void> {
  const format = formatFor(options, command);
  if (format !== 'awase') return writePairs(paths, { ...options, format });
  for (const option of OF_PAIRS.filter((name) => isGiven(command, name)))
    note(
      `--${option} has no effect on a library, which holds every row. Give it to the command that reads the library.`,
    );
  return writeLibrary(paths, options);
}

export const alignCommand = new Command('align')
  .description('import and align as the app does, and write the pairs by episode, or a library')
  .argument('<path...>', 'subtitles, texts, folders, archives, MKV videos or backups')
  .option(
    '--out <file>',
    'write pairs to a .tsv or .jsonl file, or add to an .awase library (default: print)',
    parseOut,
  )
  .addOption(
    new Option('--format <format>', 'how to write a pair, where --out does not tell')
      .choices(['tsv', 'jsonl'])
      .default('tsv'),
  )
  .option('--all', 'include doubtful pairs')
  .addOption(minConfidenceOption())
  .addOption(unitOption())
  .addOption(punctuateOption())
  .option('--languages <a,b>', 'the two columns (default: zh,ja, or else what the files are in)', parseLanguages)
  .option('--threshold <0..1>', 'how alike two documents with unrelated names must be to pair', parseShare)
  .addOption(learnFromOption())
  .addOption(encodingOption())
  .addOption(jobsOption())
  .addOption(verboseOption())
  .addHelpText(
    'after',
    '\nExamples:\n  awase align 01.chs.ass 01.ja.srt --out pairs.tsv\n  awase align season-1.zip season-2 --out library.awase',
  )
  .action(align);
