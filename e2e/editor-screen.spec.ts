// The editor's screen: addresses, focus, dialogs and narrow windows.
import { expect, test } from './harness';
import { button, fillLibrary, importEpisode, pressOn, row, saved } from './workbench';

const heading = (page) => page.getByRole('heading', { level: 1 });

async function openSeries(page) {
  const many = Array.from({ length: 120 }, (_, at) => `电车${at}号 = ${at}番の電車`);
  await fillLibrary(page, [
    ['Bakery', '01', many],
    ['Bakery', '02', ['早 = おはよう', '?再见 = またね', '面包 = パン']],
  ]);
  await page.getByRole('link', { name: '01' }).click();
  await expect(page.getByRole('grid')).toBeFocused();
}

test('after a reload, J and a match in another episode go to that episode', async ({ page }) => {
  await openSeries(page);
  await expect(page.getByText('Done: no doubts left')).toBeVisible();
  await page.reload();
  await page.getByRole('button', { name: 'Next episode: 02' }).waitFor();
  await page.keyboard.press('j');
  await expect(heading(page)).toHaveText(/02$/);
  await expect(row(page, 2)).toHaveAttribute('aria-selected', 'true');

  await page.reload();
  await expect(page.getByRole('grid')).toBeFocused();
  await page.keyboard.press('Control+f');
  await page.getByLabel('Find', { exact: true }).fill('电车7号');
  await page.getByRole('combobox', { name: 'In', exact: true }).selectOption('The whole series');
  await page.getByRole('link', { name: '01 · 8' }).click();
  await expect(heading(page)).toHaveText(/01$/);
  await expect(row(page, 8)).toHaveAttribute('aria-selected', 'true');
});

test('keys pressed while J loads the next episode are meant for it', async ({ page }) => {
  await openSeries(page);
  await page.evaluate(() => {
    for (const key of ['j', 'd']) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  await expect(heading(page)).toHaveText(/02$/);
  await expect(row(page, 2)).toHaveAttribute('data-status', 'dropped');
  await page.goBack();
  await expect(heading(page)).toHaveText(/01$/);
  await expect(row(page, 1)).toHaveAttribute('data-status', 'confident');
});

test('the alternatives are sorted shares with the present rows among them, and a notice covers none', async ({
  page,
}) => {
  await button(page, 'Try the sample').click();
  await expect(page.getByRole('grid')).toBeFocused();
  await page.keyboard.press('n');
  const alternatives = page.getByRole('region', { name: 'Alternatives' });
  await expect(alternatives).toContainText('As it is');
  await expect(alternatives.locator('mark').first()).toBeVisible();
  const shares = (await alternatives.locator('b').allTextContents()).map((text) => parseInt(text));
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  // Each is rounded.
  expect(shares.reduce((a, b) => a + b)).toBeLessThanOrEqual(100 + shares.length / 2);

  await page.keyboard.press('j');
  const notice = await page
    .getByRole('status')
    .filter({ has: page.getByLabel('Dismiss') })
    .last()
    .boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await alternatives.boundingBox()).y + 1);
});

test('replacing with nothing is previewed for every match, done by Enter, and reported', async ({ page }) => {
  await openSeries(page);
  await page.keyboard.press('Control+f');
  await page.getByLabel('Find', { exact: true }).fill('号');
  await button(page, 'Show more (20)').click();
  await button(page, 'Replace all').click();
  await expect(page.getByRole('dialog').locator('del')).toHaveCount(120);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Replaced in 120 cues.')).toBeVisible();
  await expect(row(page, 1)).not.toContainText('号');
});

test('a dialog that a button opened leaves the keys with the grid', async ({ page }) => {
  await importEpisode(page);
  await page.getByRole('button', { name: /set aside/i }).focus();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('grid')).toBeFocused();
});

test('a key works as soon as the rows show, though the tab’s earlier lock lingers', async ({ page }) => {
  await importEpisode(page);
  const id = page.url().split('/').at(-1);
  await page.getByRole('link', { name: 'Library' }).click();
  await page.getByRole('link', { name: '01' }).waitFor();
  await page.evaluate((episode) => {
    void navigator.locks.request(`awase/episode/${episode}`, () => {
      location.hash = `#/episode/${episode}`;
      return new Promise((resolve) => setTimeout(resolve, 400));
    });
    const pressWhenShown = new MutationObserver(() => {
      if (!document.querySelector('[role=gridcell]')) return;
      pressWhenShown.disconnect();
      setTimeout(() => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'd', bubbles: true })));
    });
    pressWhenShown.observe(document.body, { childList: true, subtree: true });
  }, id);
  await expect(row(page, 1)).toHaveAttribute('data-status', 'dropped');
});

test('at 390 px no screen is wider than the window, and Export is in reach', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await importEpisode(page);
  await pressOn(page, 1, 'q');
  await saved(page);
  await expect(button(page, 'Export')).toBeInViewport({ ratio: 1 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(await overflow()).toBe(0);
  for (const screen of ['Library', 'Corpus', 'Review', 'Dictionary', 'Team and backups']) {
    await page.getByRole('link', { name: screen, exact: true }).click();
    await expect(heading(page)).toContainText(screen);
    expect(await overflow(), screen).toBe(0);
  }
});

test('the header and the export dialog name the same number of doubtful rows', async ({ page }) => {
  await fillLibrary(page, [
    ['Bakery', '01', ['早。 = おはよう。', '?再见。 = またね。', '?咦？ = ', '面包。 = パンだ。']],
  ]);
  await page.getByRole('link', { name: '01' }).click();
  await expect(page.getByRole('banner')).toContainText('2 doubtful');
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('1 pair held back by 2 doubtful rows');
});
