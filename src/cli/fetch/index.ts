import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../../package.json';
import { plural } from '../../base/message';
import { note, print } from '../terminal';
import type { FetchOptions } from './crawler';

function parseUrl(text: string, earlier: URL[] = []): URL[] {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('Give an address that begins with http:// or https://.');
  if (url.username || url.password) throw new InvalidArgumentError('Awase does not log in. Give a public address.');
  url.hash = '';
  return [...earlier, url];
}

/** A whole address stands for its host. */
function parseHost(text: string, earlier: string[] = []): string[] {
  const address = text.includes('://') ? text : `http://${text}`;
  const host = URL.canParse(address) ? new URL(address).host : '';
  if (!/^[\w.:[\]-]+$/.test(host)) throw new InvalidArgumentError('Give one host, such as cdn.example.org.');
  return [...earlier, host.replace(/:443$/, '')];
}

function parseAmount(text: string): number {
  if (!/^\d{1,6}(\.\d+)?$/.test(text)) throw new InvalidArgumentError('Give a number, 0 or more.');
  return Number(text);
}

function parsePattern(text: string): RegExp {
  try {
    return new RegExp(text, 'iu');
  } catch {
    throw new InvalidArgumentError("Give a regular expression, such as 'Clannad.*\\.ass$'.");
  }
}

async function fetchSubtitles(urls: URL[], options: Omit<FetchOptions, 'userAgent'>): Promise<void> {
  const { crawl } = await import('./crawler');
  const totals = await crawl(
    urls,
    { ...options, userAgent: `Awase/${version} (subtitle corpus builder)` },
    {
      take: (url, path) => print(`${url}\t${path}\n`),
      note,
    },
  );
  const taken = `${plural(totals.taken, 'file')} ${options.dryRun ? 'would be taken' : 'saved'}`;
  note(`${taken}, ${totals.unchanged} unchanged, ${totals.failed} failed.`);
  if (totals.failed || totals.isIncomplete) process.exitCode = 1;
}

export const fetchCommand = new Command('fetch')
  .description('download the subtitles and archives under an address, politely, into folders that align pairs')
  .argument('<url...>', 'directory listings, index pages or files', parseUrl)
  .requiredOption('--out <folder>', 'where to save; a later run takes only what is new or changed')
  .option('--match <pattern>', 'take only files whose address or name matches this regular expression', parsePattern)
  .option('--allow-host <host>', 'also take the files that pages link to on this host; may be repeated', parseHost)
  .option('--dry-run', 'list what would be taken, and save nothing')
  .option('--delay <seconds>', 'between requests', parseAmount, 1)
  .option('--timeout <seconds>', 'give up on a server that is silent this long', parseAmount, 30)
  .option('--max-depth <links>', 'from a given address', parseAmount, 20)
  .option('--max-pages <number>', 'to read in a run; the next run goes on from there', parseAmount, 1000)
  .option('--max-file-size <MB>', 'of one file', parseAmount, 100)
  .option('--max-total-size <MB>', 'to save in a run', parseAmount, 2000)
  .addHelpText(
    'after',
    '\nExample:\n  awase fetch https://example.org/subtitles/ --out crawl --match Clannad\n\n' +
      'The right to use what is fetched is yours to check.',
  )
  .action(fetchSubtitles);
