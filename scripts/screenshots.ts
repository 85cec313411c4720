// Makes the docs' screenshots from the sample, on the built site.
import { withApp } from './browser';

await withApp(async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 760 });
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await page.getByRole('grid').waitFor();
  await page.keyboard.press('n');
  await page.getByRole('region', { name: 'Alternatives' }).waitFor();
  await page.screenshot({ path: 'docs/images/editor.png' });
});
