// The import's table moves under the pointer, and holds choices that a reload would lose.
import { madeUpLines, srtOf } from '../scripts/samples/subtitles';
import { expect, test, textFile } from './harness';
import { button, choose } from './workbench';

test('a double click leaves out one episode and does not cancel Import, and closing the page asks first', async ({
  page,
}) => {
  const files = [1, 2, 3, 4].flatMap((episode) =>
    madeUpLines(episode, 30).map((lines, side) =>
      textFile(`Bakery 0${episode}.${['zh', 'ja'][side]}.srt`, srtOf(lines)),
    ),
  );
  await choose(page, ...files);
  await button(page, 'Leave out: Bakery 01').dblclick({ delay: 200 });
  await button(page, 'Import 3 episodes').waitFor();

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await button(page, 'Import 3 episodes').dblclick({ delay: 50 });
  await expect(page.getByText('3 episodes imported')).toBeVisible();
});
