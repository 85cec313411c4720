// Fits the model of meaning: `npx tsx scripts/train/meaning.ts CORPUS.tsv[.gz]…`. See docs/meaning.md.
import { writeFileSync } from 'node:fs';
import { WIDTH } from '../../src/meaning';
import { readEpisodes } from './meaning/pairs';
import { trainMeaning } from './meaning/train';

const FILE_BYTES = 5_900_000;

const paths = process.argv.slice(2);
if (!paths.length) throw new Error('Give one or more TSV files whose last two columns are Chinese and Japanese.');
const { table, networks } = trainMeaning(paths.flatMap(readEpisodes), {
  slots: Math.floor(FILE_BYTES / (WIDTH + 1)),
  epochs: 6,
  seed: 1,
  log: console.log,
});
const folder = new URL('../../src/meaning/weights/', import.meta.url);
writeFileSync(new URL('vectors.bin', folder), table.bytes);
writeFileSync(new URL('networks.json', folder), `${JSON.stringify(networks)}\n`);
