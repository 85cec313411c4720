// Makes the docs' pictures on the built site. They show only the sample and made-up files.
import { withApp } from './browser';
import { madeUpLines, srtOf } from './samples/subtitles';

const madeUpFile = (name: string, episode: number, side: number) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(srtOf(madeUpLines(episode, 300 + ((37 * episode) % 90))[side])),
});

/** The last episode has no Japanese file. */
const season = [1, 2, 3, 4, 5, 6].flatMap((episode) => [
  madeUpFile(`Sakamichi Bakery [0${episode}].chs.srt`, episode, 0),
  ...(episode < 6 ? [madeUpFile(`Bakery S01E0${episode}.ja[cc].srt`, episode, 1)] : []),
]);

await withApp(async ({ page, url }) => {
  const button = (name: string) => page.getByRole('button', { name });
  async function shoot(name: string, height: number): Promise<void> {
    await page.setViewportSize({ width: 1280, height });
    await page.locator('progress').waitFor({ state: 'hidden' });
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
  }

  await page.setViewportSize({ width: 1280, height: 760 });
  await page.locator('input[type=file]').setInputFiles(season);
  await button('Import 5 episodes').waitFor();
  await shoot('import', 500);
  await button('Discard').click();

  await page.setViewportSize({ width: 1280, height: 760 });
  await button('Try the sample').click();
  await page.getByRole('grid').waitFor();
  await page.keyboard.press('n');
  await page.getByRole('region', { name: 'Alternatives' }).waitFor();
  await shoot('editor', 760);

  await page.goto(`${url}#/corpus/quality`);
  await page.getByText('with no threshold').waitFor();
  await shoot('quality', 720);

  await page.goto(`${url}#/corpus/build`);
  await page.getByText('Not in the count').waitFor();
  await shoot('build', 720);
});
