// Fits the score's weights: `npx tsx scripts/train/faults.ts SUBTITLES RANDOM.tsv [PICKED.tsv…]`. See docs/score.md.
import { writeFileSync } from 'node:fs';
import { inputsAt } from '../../src/cli/inputs';
import { scratchLibrary } from '../../src/cli/library';
import { log } from '../../src/cli/terminal';
import { SOURCES } from '../../src/score/evidence';
import { weigh } from '../../src/score/faults';
import { HIGH_SCORE, MIN_SCORE } from '../../src/score/thresholds';
import { openEpisodes } from '../../src/services/importing/sources';
import { casesFor, figuresOf, fitFaults, heldOutScores } from './scoring/faults';
import { findGraded } from './scoring/graded';

const THRESHOLDS = [0.5, MIN_SCORE, 0.8, 0.85, HIGH_SCORE];

const [subtitles, ...tables] = process.argv.slice(2);
if (!tables.length) throw new Error('Give a folder of subtitles or a backup, and tables of its graded pairs.');
const graded = await findGraded(tables, await openEpisodes(scratchLibrary(), await inputsAt([subtitles]), {}, log));

if (!graded.length) throw new Error('None of the graded pairs is in these subtitles.');

const weights = Object.fromEntries(SOURCES.map((source) => [source, fitFaults(casesFor(source, graded))]));
writeFileSync(new URL('../../src/score/weights/faults.json', import.meta.url), `${JSON.stringify(weights)}\n`);

const cases = casesFor('subtitles', graded);
const fitted = cases.map(({ evidence }) => weigh([evidence], weights.subtitles).score);
const leftOut = heldOutScores(cases);
console.table({
  [`${MIN_SCORE}, fitted`]: figuresOf(cases, fitted, MIN_SCORE),
  ...Object.fromEntries(THRESHOLDS.map((least) => [`${least}, left out`, figuresOf(cases, leftOut, least)])),
});
