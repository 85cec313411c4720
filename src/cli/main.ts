#!/usr/bin/env node
import { Command } from 'commander';
import { isMainThread } from 'node:worker_threads';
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

if (isMainThread) {
  stopQuietlyOnClosedPipe();
  await program.parseAsync().catch(fail);
} else {
  (await import('./threads')).serveTasks();
}
