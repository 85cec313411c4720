// `npm run test:browsers [firefox] [webkit]`: the built site in the browsers that the Playwright tests do not cover.
import { requirePrograms } from '../setup/programs.js';
import { serveSite } from '../site';
import { launchFirefox, launchWebKit } from './drivers';
import { runScenario } from './scenario';

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

type Name = keyof typeof LAUNCHERS;

async function testIn(name: Name): Promise<void> {
  const browser = await LAUNCHERS[name]();
  const sites = [await serveSite(), await serveSite()];
  try {
    await runScenario(browser, sites[0].url, sites[1].url);
    console.log(`${name} ${browser.version}: passed`);
  } catch (error) {
    process.exitCode = 1;
    console.error(`${name} ${browser.version}: failed`, error);
    console.error(`The page says:\n${await browser.evaluate('document.body.innerText')}`);
  } finally {
    await browser.close();
    await Promise.all(sites.map((site) => site.stop()));
  }
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in LAUNCHERS));
if (unknown) throw new Error(`“${unknown}” is not one of: ${Object.keys(LAUNCHERS).join(', ')}.`);
const names = (asked.length ? asked : Object.keys(LAUNCHERS)) as Name[];

requirePrograms(names);
for (const name of names) await testIn(name);
