// Starts a Translation systems round from an output file and a test set's files, and prints what it found.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readRound } from '../../src/services/review/reading';
import { drawFromSystems } from '../../src/services/review/systems';
import { temporaryLibrary } from '../../src/storage/temporary';

const [output, ...testSet] = process.argv.slice(2).map((path) => new File([readFileSync(path)], basename(path)));
const library = temporaryLibrary();
const id = await drawFromSystems(library, { name: 'Check', workflow: 'adequacy', size: 10, seed: 1 }, testSet, [
  output,
]);
const { languages, plan } = await readRound(library, id);
console.log(JSON.stringify({ languages, pairs: plan!.population, ...plan!.systems![0] }));
