import { Command } from 'commander';
import { version } from '../../package.json';
import { alignCommand } from './align';
import { corpusCommand } from './corpus';
import { fetchCommand } from './fetch';
import { lexiconCommand } from './lexicon';
import { realignCommand } from './realign';
import { serveCommand } from './serve';
import { fail, stopQuietlyOnClosedPipe } from './terminal';

// A command's module stays light, and imports its work when it runs: every command starts at once.
const program = new Command('awase')
  .description('Build parallel corpora from subtitles')
  .version(version)
  .addCommand(serveCommand)
  .addCommand(fetchCommand)
  .addCommand(alignCommand)
  .addCommand(realignCommand)
  .addCommand(corpusCommand)
  .addCommand(lexiconCommand)
  .addHelpText('after', '\nExample:\n  awase align season-1 --out pairs.tsv');

export async function runProgram(): Promise<void> {
  stopQuietlyOnClosedPipe();
  await program.parseAsync().catch(fail);
}
