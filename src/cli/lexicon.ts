import { Command, InvalidArgumentError } from 'commander';
import { plural } from '../base/message';
import type { Lexicon, WordLinks } from '../dictionary';
import { entryLine, LEAST_COUNT } from '../dictionary/entry';
import type { Pair } from '../model/pair';
import type { Unit } from '../sentences/unit';
import { encodingOption, type EncodingChoice } from './encoding';
import { minConfidenceOption, parseLanguages, parseOut, unitOption, verboseOption } from './options';
import { note, noteLeftOut, progress } from './terminal';

interface Options {
  out?: string;
  verbose?: boolean;
  minCount: number;
  links?: boolean;
  all?: boolean;
  minConfidence?: number;
  unit: Unit;
  encoding?: EncodingChoice[];
  languages?: Pair<string>;
}

/** A line of a dictionary, or of word links. */
const OUTPUT = /^[^\t\n]*\t[^\t\n]*\t(?:\d+\t\d\.\d{3}|(?:\d+-\d+ ?)+)\n/;

function parseLeastCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

async function lexicon(
  paths: string[],
  { out, verbose, minCount, links, all, minConfidence, unit, languages, encoding }: Options,
): Promise<void> {
  const [
    { inputsAt },
    { withoutOutput, writeLines },
    { scratchLibrary },
    { readPairs },
    { addLeftOut, nothingLeftOut },
    lexica,
  ] = await Promise.all([
    import('./inputs'),
    import('./out-file'),
    import('./library'),
    import('./sources'),
    import('../corpus/pairs'),
    import('../dictionary'),
  ]);
  const inputs = await withoutOutput(await inputsAt(paths, encoding), paths, out, OUTPUT);
  let corpus: Lexicon | WordLinks | undefined;
  const leftOut = nothingLeftOut();
  for await (const batch of await readPairs(scratchLibrary(), inputs, {
    verbose,
    doubtful: all,
    minConfidence,
    unit,
    languages,
  })) {
    corpus ??= new (links ? lexica.WordLinks : lexica.Lexicon)(batch.languages);
    corpus.add(batch.pairs);
    addLeftOut(leftOut, batch.leftOut);
  }
  const onProgress = progress('Aligning words');
  if (corpus instanceof lexica.WordLinks) await writeLines(out, corpus.pharaoh(onProgress));
  else {
    const entries = corpus?.entries(minCount, onProgress) ?? [];
    await writeLines(out, [entries.map(entryLine).join('')]);
    if (corpus) note(`${plural(entries.length, 'entry', 'entries')} from ${plural(corpus.size, 'pair')}.`);
  }
  noteLeftOut(leftOut);
}

export const lexiconCommand = new Command('lexicon')
  .description('align words, and write each word, its translation, their count and a score, best first')
  .argument('<path...>', 'tables, line-aligned files, subtitles, folders, archives or backups')
  .option('--out <file>', 'where to write (default: standard output)', parseOut)
  .option('--min-count <number>', 'list translations seen at least this often', parseLeastCount, LEAST_COUNT)
  .option('--links', "write each pair's tokens and its word links in Pharaoh format instead")
  .option('--all', 'include doubtful pairs')
  .addOption(minConfidenceOption())
  .addOption(unitOption())
  .option('--languages <a,b>', 'the two columns (default: zh,ja, or else what the files are in)', parseLanguages)
  .addOption(encodingOption())
  .addOption(verboseOption())
  .addHelpText(
    'after',
    '\nExamples:\n  awase lexicon season-1 --out dictionary.tsv\n  awase lexicon pairs.tsv --links | cut -f3 > pairs.align',
  )
  .action(lexicon);
