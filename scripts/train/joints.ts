// Fits the weights of a joint's evidence: `npx tsx scripts/train/joints.ts LABELS EPISODES [PICKED.tsv SUBTITLES]`.
// It prints how the pairs of each episode fare under weights that were fitted without it.
import { writeFileSync } from 'node:fs';
import { shareOf } from '../../src/base/collections';
import { inputsAt } from '../../src/cli/inputs';
import { scratchLibrary } from '../../src/cli/library';
import { log } from '../../src/cli/terminal';
import weights from '../../src/sentences/weights/joints.json' with { type: 'json' };
import { openEpisodes } from '../../src/services/importing/sources';
import { faultsOf, readLabelled } from './sentences/labels';
import { adopt, observeLabelled, observePicked } from './sentences/observations';

const [labelFolder, episodeFolder, table, subtitles] = process.argv.slice(2);
if (!episodeFolder) throw new Error('Give a folder of labelled joints, and the folder of their episodes.');
const episodes = await readLabelled(labelFolder, episodeFolder);
const observed = episodes.map(observeLabelled);
const picked = subtitles
  ? await observePicked(table, await openEpisodes(scratchLibrary(), await inputsAt([subtitles]), {}, log))
  : [];

const faults = episodes.flatMap((labelled, at) => {
  adopt([...observed.toSpliced(at, 1).flat(), ...picked]);
  return faultsOf(labelled);
});
const spoken = faults.filter((fault) => fault !== 'song');
for (const kind of ['whole', 'fragment', 'runOn', 'false'])
  console.log(`${kind}: ${(100 * shareOf(spoken, (fault) => fault === kind)).toFixed(2)}%`);
console.log(`songs taken for speech: ${faults.length - spoken.length}`);

adopt([...observed.flat(), ...picked]);
writeFileSync(new URL('../../src/sentences/weights/joints.json', import.meta.url), `${JSON.stringify(weights)}\n`);
