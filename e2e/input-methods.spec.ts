// Chinese and Japanese are typed through an input method, whose keys must not reach the screen behind it.
import { expect, test } from './harness';
import { act, button, goTo, importEpisode, pressOn, startReviewing } from './workbench';

const TEXT_FIELDS = 'textarea, input:is([type=text], [type=search], :not([type]))';

/** Composes a word in each text field on show. A field that loses the composition ends up with the kana as well. */
async function composeInEachField(page) {
  const devtools = await page.context().newCDPSession(page);
  const scope = (await page.getByRole('dialog').count()) ? page.getByRole('dialog') : page;
  const fields = scope.locator(TEXT_FIELDS).filter({ visible: true });
  await fields.first().waitFor();
  for (const field of await fields.all()) {
    await field.fill('');
    for (const text of ['え', 'えき']) {
      await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    }
    await devtools.send('Input.insertText', { text: '駅' });
    // Safari sends the key that ended the composition afterwards.
    for (const key of ['Enter', 'Escape']) await field.dispatchEvent('keydown', { key, keyCode: 229 });
    await expect(field).toHaveValue('駅');
    await expect(field).toBeFocused();
  }
}

async function composeInDialog(page) {
  await page.getByRole('dialog').waitFor();
  await composeInEachField(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).last().click();
}

test('words are composed in every text field of the editor', async ({ page }) => {
  await importEpisode(page);
  await pressOn(page, 1, 'e');
  await composeInEachField(page);
  await page.keyboard.press('Enter');
  for (const key of ['Control+f', 'Control+k', 'f']) {
    await pressOn(page, 2, key);
    await composeInDialog(page);
  }
  await page.getByRole('button', { name: /set aside/i }).click();
  await composeInDialog(page);
});

test('words are composed in every text field of the other screens', async ({ page }) => {
  await importEpisode(page);
  await goTo(page, 'Team and backups');
  await composeInEachField(page);

  await goTo(page, 'Library');
  await act(page, 'Rename', 'Outing 01');
  await composeInDialog(page);
  await act(page, 'Hand out', 'Outing 01');
  await composeInDialog(page);

  await goTo(page, 'Corpus');
  await page.getByRole('searchbox').waitFor();
  await composeInEachField(page);

  await goTo(page, 'Review');
  await button(page, 'New round').click();
  await composeInDialog(page);
  await startReviewing(page, /^Content equivalence/);
  await composeInEachField(page);
  await expect(page.getByText('No. 1')).toBeVisible();
});
