// Restores a large library, opens it and an episode in it, and backs it up. Argument: the number of episodes.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restoreLibrary, withApp } from '../browser';
import { writeLibraryFile } from '../samples/library';

const episodes = Number(process.argv[2] ?? 5000);
const folder = mkdtempSync(join(tmpdir(), 'awase-library-'));
const file = join(folder, 'library.awase');
await writeLibraryFile(file, episodes);
console.log(`${episodes} episodes, a backup of ${Math.round(statSync(file).size / 1e6)} MB`);

await withApp(async ({ page, url, measure }) => {
  console.log('restore', await measure(() => restoreLibrary({ page, url }, file)));
  console.log(
    'back up',
    await measure(async () => {
      const download = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Back up everything' }).click();
      await (await download).path();
    }),
  );

  // Timed in the page, from the start of loading or from the click, to the frame that shows the result.
  const untilShown = (selector: string, click?: string): Promise<object> =>
    page.evaluate(
      async ([shown, clicked]) => {
        const start = clicked ? performance.now() : 0;
        if (clicked) document.querySelector<HTMLElement>(clicked)?.click();
        while (!document.querySelector(shown)) await new Promise(requestAnimationFrame);
        return { seconds: Math.round(performance.now() - start) / 1000 };
      },
      [selector, click] as const,
    );
  const EPISODE_LINK = 'a[href^="#/episode/"]';
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'commit' });
  console.log('open the library', await untilShown(EPISODE_LINK));
  await page.waitForTimeout(1000);
  console.log('open an episode', await untilShown('[role=gridcell]', EPISODE_LINK));
}).finally(() => rmSync(folder, { recursive: true }));
