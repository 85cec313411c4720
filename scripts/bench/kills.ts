// Kills the browser during edits, imports and restores, in turn. Argument: the number of kills.
import { killTrial, WORKS } from '../../e2e/kill-trial';
import { serveSite } from '../site';

const kills = Number(process.argv[2] ?? 50);
const works = Object.entries(WORKS);
const site = await serveSite();
let survived = 0;
for (let seed = 0; seed < kills; seed++) {
  const [name, work] = works[seed % works.length];
  try {
    console.log(seed, name, await killTrial(site.url, work, seed));
    survived++;
  } catch (error) {
    console.log(seed, name, error);
    process.exitCode = 1;
  }
}
await site.stop();
console.log(`${survived} of ${kills} kills lost nothing`);
