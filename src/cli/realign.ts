import { Command } from 'commander';
import { formatCount, plural } from '../base/message';
import type { Pair } from '../model/pair';
import type { ChangedItems } from '../services/review/changed';
import { jobsOption, learnFromOption, parseOut } from './options';
import { isSameFile } from './same-file';
import { FileError, note, progress, refuseFile } from './terminal';

interface Options {
  out?: string;
  dryRun?: boolean;
  jobs?: number;
  learnFrom?: string[];
}

const turn = ([before, after]: Pair<number>): string => `${formatCount(before)} → ${formatCount(after)}`;

const ANSWERS_LOST = 'A review round would lose answers, so it stays as it was. Give --out another file.';

/** Gives the number of answers that the rounds would lose. */
function warnOfRounds(before: Map<string, ChangedItems>, after: Map<string, ChangedItems>): number {
  let total = 0;
  for (const [id, { name, answers }] of after) {
    const changed = [...answers].filter(([item]) => !before.get(id)!.answers.has(item));
    const lost = changed.reduce((sum, [, count]) => sum + count, 0);
    const counts = `${plural(changed.length, 'pair')}, with ${plural(lost, 'answer')} so far`;
    if (changed.length)
      note(`The review round “${name}” sets apart its answers about any pair that changes: ${counts}.`);
    total += lost;
  }
  return total;
}

async function realign(path: string, { out, dryRun, jobs, learnFrom }: Options, command: Command): Promise<void> {
  if (!out && !dryRun) command.error("error: required option '--out <file>' not specified");
  const [
    { inputsAt },
    { commandTeacher, lessonsAt },
    { LibraryFile },
    { commandThreads },
    { findChangedItems },
    realigning,
  ] = await Promise.all([
    import('./inputs'),
    import('./learning'),
    import('./library-file'),
    import('./threads'),
    import('../services/review/changed'),
    import('../services/realign'),
  ]);
  const inputs = await inputsAt([path]);
  if (!inputs.length) return;
  const file = new LibraryFile(dryRun ? undefined : out);
  const { library } = file;
  for (const input of inputs) await file.read(input);
  await (await lessonsAt(learnFrom, out))?.storeIn(library);

  const { changes, total, tables, failed } = await realigning.proposeRealigning(
    library,
    undefined,
    progress('Aligning'),
    commandThreads(jobs),
    commandTeacher(library),
  );
  for (const { title, cause } of failed) refuseFile(title, { ...cause, en: `${cause.en} It stays as it was.` });
  if (tables) note(`${plural(tables, 'part')} of imported tables left alone.`);
  note(`${plural(changes.length, 'episode')}: pairs ${turn(total.pairs)}, doubtful rows ${turn(total.doubts)}.`);
  const rounds = await findChangedItems(library);
  if (dryRun && !rounds.size) return;
  await realigning.applyRealigning(
    library,
    changes.map(({ id }) => id),
    progress('Storing'),
  );
  const lost = warnOfRounds(rounds, await findChangedItems(library));
  if (dryRun) return;
  if (lost && inputs.some((input) => isSameFile(input.path, out!))) throw new FileError(out!, ANSWERS_LOST);
  await file.write();
}

export const realignCommand = new Command('realign')
  .description("read and align a backup's episodes again with this version, keeping people's work")
  .argument('<backup>', 'an .awase file')
  .option('--out <file>', 'where to write the new backup', parseOut)
  .option('--dry-run', 'only say what would change')
  .addOption(learnFromOption())
  .addOption(jobsOption())
  .addHelpText('after', '\nExample:\n  awase realign library.awase --out updated.awase')
  .action(realign);
