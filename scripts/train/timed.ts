// Fits the timed aligner's weights: `npx tsx scripts/train/timed.ts [--from-nothing] [--out FOLDER] GOLD…`.
// Each GOLD is a .awase backup or a folder of gold episodes. docs/aligner.md has the details.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { FEATURES } from '../../src/align/timed/features';
import { saveWeights } from './fit';
import { readGold, type Labelled } from './gold';
import { readBackupGold } from './gold-backup';
import { train } from './training';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    'from-nothing': { type: 'boolean' },
    out: { type: 'string', default: fileURLToPath(new URL('../../src/align/timed/weights', import.meta.url)) },
  },
});

const read = async (path: string): Promise<Labelled[]> =>
  statSync(path).isDirectory() ? readGold(path) : readBackupGold(path);

const episodes = (await Promise.all(positionals.map(read)))
  .flat()
  .filter(({ tracks }) => tracks.every((track) => track[0]?.time));
if (!episodes.length)
  throw new Error('Give backups or folders of gold episodes, with times and with pairs that people decided on.');
// Loaded only when wanted, since the shipped weights are refused once the features have changed.
const from = values['from-nothing'] ? undefined : (await import('../../src/align/timed')).SHIPPED;
const { network, calibration } = train(episodes, { from }).model;
saveWeights(join(values.out, 'timed.json'), network, FEATURES);
writeFileSync(join(values.out, 'calibration.json'), `${JSON.stringify(calibration)}\n`);
console.log(`Fitted on ${episodes.length} episodes. The weights are in ${values.out}.`);
