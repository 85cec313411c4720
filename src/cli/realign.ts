import { Command } from 'commander';
import { causeOf } from '../base/errors';
import { formatCount, plural } from '../base/message';
import type { Pair } from '../model/pair';
import { jobsOption } from './options';
import { note, progress, refuseFile } from './terminal';
import { writeWhole } from './write-whole';

interface Options {
  out?: string;
  dryRun?: boolean;
  jobs?: number;
}

const turn = ([before, after]: Pair<number>): string => `${formatCount(before)} → ${formatCount(after)}`;

async function realign(path: string, { out, dryRun, jobs }: Options, command: Command): Promise<void> {
  if (!out && !dryRun) command.error("error: required option '--out <file>' not specified");
  const [
    { inputsAt },
    { scratchLibrary },
    { commandThreads },
    { restore },
    { backupItems },
    { writeBackup },
    { OWNER, writeSetting },
    realigning,
  ] = await Promise.all([
    import('./inputs'),
    import('./library'),
    import('./threads'),
    import('../services/backup/restore'),
    import('../services/backup/items'),
    import('../formats/backup'),
    import('../services/library/settings'),
    import('../services/realign'),
  ]);
  const library = scratchLibrary();
  const inputs = await inputsAt([path]);
  if (!inputs.length) return;
  let isWhole = false;
  for (const input of inputs) {
    try {
      const restored = await restore(library, input.blob, progress('Reading'));
      isWhole ||= Boolean(restored.isWhole);
      if (restored.owner) await writeSetting(library, OWNER, restored.owner);
    } catch (error) {
      return refuseFile(input.path, causeOf(error));
    }
  }

  const { changes, total, tables, failed } = await realigning.proposeRealigning(
    library,
    undefined,
    progress('Aligning'),
    commandThreads(jobs),
  );
  for (const { title, cause } of failed) refuseFile(title, { ...cause, en: `${cause.en} It stays as it was.` });
  if (tables) note(`${plural(tables, 'part')} of imported tables left alone.`);
  note(`${plural(changes.length, 'episode')}: pairs ${turn(total.pairs)}, doubtful rows ${turn(total.doubts)}.`);
  if (dryRun) return;
  await realigning.applyRealigning(
    library,
    changes.map(({ id }) => id),
    progress('Storing'),
  );
  // A hand-out stays one, or its recipient would be offered to carry on as its sender.
  const ids = isWhole ? undefined : await library.listings.keys();
  await writeWhole(out!, writeBackup(backupItems(library, ids, progress('Writing'))));
}

export const realignCommand = new Command('realign')
  .description("read and align a backup's episodes again with this version, keeping people's work")
  .argument('<backup>', 'an .awase file')
  .option('--out <file>', 'where to write the new backup')
  .option('--dry-run', 'only say what would change')
  .addOption(jobsOption())
  .addHelpText('after', '\nExample:\n  awase realign library.awase --out updated.awase')
  .action(realign);
