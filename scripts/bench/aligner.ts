// npm run bench -- aligner [DATA_FOLDER] [--only speed|shipped|spoiled|left-out]
import { parseArgs } from 'node:util';
import { readGold } from '../train/gold';
import { leftOut, shipped, spoiled } from './aligner/accuracy';
import { speed } from './aligner/speed';

const ON_GOLD = { shipped, spoiled, 'left-out': leftOut };

const { positionals, values } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });
const [data] = positionals;
const isWanted = (part: string): boolean => (values.only ?? part) === part;

if (isWanted('speed')) speed(data);
const parts = Object.entries(ON_GOLD).filter(([part]) => isWanted(part));
if (!data) console.log('Accuracy is skipped: it needs a folder of gold episodes.');
else if (parts.length) {
  const episodes = readGold(data);
  for (const [, run] of parts) run(episodes);
}
