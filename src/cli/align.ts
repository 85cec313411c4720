import { Command, Option } from 'commander';
import { plural } from '../base/message';
import type { Pair } from '../model/pair';
import type { Unit } from '../sentences/unit';
import { encodingOption, type EncodingChoice } from './encoding';
import { optimiseSparingly } from './engine';
import { jobsOption, minConfidenceOption, parseLanguages, parseShare, punctuateOption, unitOption } from './options';
import { log, note, noteLeftOut, print } from './terminal';

interface Options {
  format: 'tsv' | 'jsonl';
  all?: boolean;
  unit: Unit;
  punctuate?: boolean;
  languages?: Pair<string>;
  threshold?: number;
  minConfidence?: number;
  encoding?: EncodingChoice[];
  jobs?: number;
}

async function align(
  paths: string[],
  { format, all, unit, punctuate, encoding, jobs, ...given }: Options,
): Promise<void> {
  const [
    { inputsAt },
    { scratchLibrary },
    { commandThreads },
    { openEpisodes },
    { addLeftOut, nothingLeftOut },
    { pairsToWrite },
    { orientedPairs },
    { jsonlLine, tsvLine },
  ] = await Promise.all([
    import('./inputs'),
    import('./library'),
    import('./threads'),
    import('../services/importing/sources'),
    import('../corpus/pairs'),
    import('../corpus/export'),
    import('../corpus/batch'),
    import('../formats/training/lines'),
  ]);
  optimiseSparingly();
  const total = { episodes: 0, pairs: 0, leftOut: nothingLeftOut() };
  const options = { ...given, threads: commandThreads(jobs) };
  const episodes = await openEpisodes(scratchLibrary(), await inputsAt(paths, encoding), options, log);
  let columns = given.languages;
  for await (const { batch, scores } of pairsToWrite(
    episodes,
    { doubtful: all, unit, format, punctuate },
    options.threads,
  )) {
    const { pairs, leftOut } = batch;
    const episode = batch.episode!;
    // A backup's episodes keep the order that they were imported in.
    columns ??= episode.languages;
    const isReversed = episode.languages[0] === columns[1] && episode.languages[1] === columns[0];
    const lines =
      format === 'tsv'
        ? orientedPairs(pairs, isReversed).map(tsvLine)
        : pairs.map((pair, at) => jsonlLine(pair, episode, scores[at]));
    await print(lines.join(''));
    total.episodes++;
    total.pairs += pairs.length;
    addLeftOut(total.leftOut, leftOut);
  }
  if (total.episodes) note(`${plural(total.pairs, 'pair')} from ${plural(total.episodes, 'episode')}.`);
  noteLeftOut(total.leftOut);
}

export const alignCommand = new Command('align')
  .description('import and align as the app does, and print the pairs by episode')
  .argument('<path...>', 'subtitles, texts, folders, archives, MKV videos or backups')
  .addOption(new Option('--format <format>', 'how to print a pair').choices(['tsv', 'jsonl']).default('tsv'))
  .option('--all', 'include doubtful pairs')
  .addOption(minConfidenceOption())
  .addOption(unitOption())
  .addOption(punctuateOption())
  .option('--languages <a,b>', 'the two columns (default: zh,ja, or else what the files are in)', parseLanguages)
  .option('--threshold <0..1>', 'how alike two documents with unrelated names must be to pair', parseShare)
  .addOption(encodingOption())
  .addOption(jobsOption())
  .addHelpText(
    'after',
    '\nExamples:\n  awase align 01.chs.ass 01.ja.srt\n  awase align season-1.zip --format jsonl > pairs.jsonl',
  )
  .action(align);
