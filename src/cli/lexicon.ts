import { Command, InvalidArgumentError } from 'commander';
import { plural } from '../base/message';
import type { Lexicon, WordLinks } from '../dictionary';
import { entryLine, LEAST_COUNT } from '../dictionary/entry';
import type { Pair } from '../model/pair';
import type { Unit } from '../sentences/unit';
import { encodingOption, type EncodingChoice } from './encoding';
import { minConfidenceOption, parseLanguages, unitOption } from './options';
import { note, noteLeftOut, print, progress } from './terminal';

interface Options {
  minCount: number;
  links?: boolean;
  all?: boolean;
  minConfidence?: number;
  unit: Unit;
  encoding?: EncodingChoice[];
  languages?: Pair<string>;
}

function parseLeastCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

async function lexicon(
  paths: string[],
  { minCount, links, all, minConfidence, unit, languages, encoding }: Options,
): Promise<void> {
  const [{ inputsAt }, { scratchLibrary }, { readPairs }, { addLeftOut, nothingLeftOut }, lexica] = await Promise.all([
    import('./inputs'),
    import('./library'),
    import('./sources'),
    import('../corpus/pairs'),
    import('../dictionary'),
  ]);
  let corpus: Lexicon | WordLinks | undefined;
  const leftOut = nothingLeftOut();
  for await (const batch of await readPairs(scratchLibrary(), await inputsAt(paths, encoding), {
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
  if (corpus instanceof lexica.WordLinks) {
    for (const lines of corpus.pharaoh(onProgress)) await print(lines);
  } else if (corpus) {
    const entries = corpus.entries(minCount, onProgress);
    await print(entries.map(entryLine).join(''));
    note(`${plural(entries.length, 'entry', 'entries')} from ${plural(corpus.size, 'pair')}.`);
  }
  noteLeftOut(leftOut);
}

export const lexiconCommand = new Command('lexicon')
  .description('align words, and print each word, its translation, their count and a score, best first')
  .argument('<path...>', 'tables, line-aligned files, subtitles, folders, archives or backups')
  .option('--min-count <number>', 'list translations seen at least this often', parseLeastCount, LEAST_COUNT)
  .option('--links', "print each pair's tokens and its word links in Pharaoh format instead")
  .option('--all', 'include doubtful pairs')
  .addOption(minConfidenceOption())
  .addOption(unitOption())
  .option('--languages <a,b>', 'the two columns (default: zh,ja, or else what the files are in)', parseLanguages)
  .addOption(encodingOption())
  .addHelpText(
    'after',
    '\nExamples:\n  awase lexicon season-1/ > dictionary.tsv\n  awase lexicon pairs.tsv --links | cut -f3 > pairs.align',
  )
  .action(lexicon);
