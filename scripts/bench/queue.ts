// How long a queue of doubts takes to make, and from a verdict to the next doubt on screen. Argument: a backup.
import { median } from '../../src/base/collections';
import { restoreLibrary, withApp } from '../browser';

const VERDICTS = 30;
/** In milliseconds: quicker than a person reads. */
const READING = 1500;
const PLACE = 'nav[aria-label=Queue] [role=status]';

const [backup] = process.argv.slice(2);
if (!backup) throw new Error('Give the backup of a library that has doubts.');

await withApp(async ({ page, url, measure }) => {
  await restoreLibrary({ page, url }, backup);
  await page.goto(`${url}#/`);
  const start = page.getByRole('button', { name: 'Go through the doubts' });
  await start.waitFor();
  console.log('make the queue', await measure(() => start.click().then(() => page.locator(PLACE).waitFor())));

  const times: number[] = [];
  for (let verdict = 0; verdict < VERDICTS; verdict++) {
    await page.waitForTimeout(READING);
    const { took, hasChangedEpisode } = await page.evaluate(async (selector) => {
      const [place, title] = [document.querySelector(selector)?.textContent, document.title];
      const pressed = performance.now();
      document.activeElement?.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter', bubbles: true }),
      );
      do await new Promise(requestAnimationFrame);
      while (document.querySelector(selector)?.textContent === place && performance.now() - pressed < 5000);
      // A timer set in a frame runs once that frame is painted.
      await new Promise((resolve) => setTimeout(resolve));
      return { took: Math.round(performance.now() - pressed), hasChangedEpisode: document.title !== title };
    }, PLACE);
    if (hasChangedEpisode) times.push(took);
  }
  console.log(`to a doubt in another episode, ${times.length} times:`, {
    median: median(times),
    most: Math.max(...times),
  });
});
