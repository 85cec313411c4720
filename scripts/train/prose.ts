// Fits the weights of the aligner for texts without times: `npx tsx scripts/train/prose.ts [--from-nothing]
// [--out FOLDER] GOLD…`. Each GOLD is a .awase backup or a folder of gold episodes. docs/texts.md has the details.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { saveWeights } from './fit';
import { readBackupGold } from './gold-backup';
import { goldTexts, type GoldText } from './texts/gold';
import { asGoldText } from './texts/labelled';
import { tableTexts } from './texts/tables';
import { FEATURES, trainNetwork } from './texts/training';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    'from-nothing': { type: 'boolean' },
    out: { type: 'string', default: fileURLToPath(new URL('../../src/align/prose/weights', import.meta.url)) },
  },
});

async function readTexts(path: string): Promise<GoldText[]> {
  if (statSync(path).isDirectory()) return [...goldTexts(path), ...tableTexts(path)];
  return (await readBackupGold(path)).map(asGoldText);
}

const texts = (await Promise.all(positionals.map(readTexts))).flat();
if (!texts.length) throw new Error('Give backups or folders of gold episodes, with pairs that people decided on.');
// Loaded only when wanted, since the shipped weights are refused once the features have changed.
const from = values['from-nothing'] ? undefined : (await import('../../src/align/prose')).SHIPPED;
for (const kind of ['meaning', 'plain'] as const) {
  const network = trainNetwork(texts, kind, from?.[kind]);
  if (network) saveWeights(join(values.out, `${kind}.json`), network, FEATURES[kind]);
}
console.log(`Fitted on ${texts.length} texts. The weights are in ${values.out}.`);
