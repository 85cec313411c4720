// Import, edit, reload, export, hand out, back up and restore, in any browser. WebDriver has no common way to choose or
// download a file, so both are done from inside the page.
import { zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { madeUpLines, srtOf } from '../samples/subtitles';
import { waitFor, type Browser } from './drivers';

const json = JSON.stringify;

/** Keeps each download in the page, as a list of bytes. */
const CATCH_DOWNLOADS = `(() => {
  const createObjectURL = URL.createObjectURL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => [...blobs.set(createObjectURL(blob), blob).keys()].at(-1);
  HTMLAnchorElement.prototype.click = async function () {
    if (!this.download) return HTMLElement.prototype.click.call(this);
    window.downloaded = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
  };
  window.downloaded = null;
})()`;

function stepsIn(browser: Browser) {
  const until = (what: string, expression: string) => waitFor(what, () => browser.evaluate(expression));
  const see = (text: string) => until(`“${text}”`, `document.body.innerText.includes(${json(text)})`);
  const click = (label: string) =>
    until(
      `a control “${label}”`,
      `[...(document.querySelector('dialog') ?? document).querySelectorAll('a, button:enabled')]
        .filter((control) => control.textContent.trim().startsWith(${json(label)}))
        .some((control) => (control.click(), true))`,
    );
  const choose = (label: string, name: string, bytes: Uint8Array) =>
    until(
      `a field “${label}”`,
      `(() => {
        const input = document.querySelector(${json(`input[aria-label="${label}"]`)});
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(${json([...bytes])})], ${json(name)}));
        input.files = transfer.files;
        return input.dispatchEvent(new Event('change', { bubbles: true }));
      })()`,
    );
  async function download(label: string): Promise<Buffer> {
    await browser.evaluate(CATCH_DOWNLOADS);
    await click(label);
    return Buffer.from((await until('a download', 'window.downloaded')) as number[]);
  }
  async function exported(): Promise<string> {
    await click('Export');
    return (await download('Download')).toString();
  }
  return { until, see, click, choose, download, exported };
}

/** `home` and `elsewhere` are the site at two origins, each with an empty library. */
export async function runScenario(browser: Browser, home: string, elsewhere: string): Promise<void> {
  const { until, see, click, choose, download, exported } = stepsIn(browser);
  const [chinese, japanese] = madeUpLines(1, 30).map((lines) => Buffer.from(srtOf(lines)));
  const hasDroppedRow = `document.querySelector('[role=row][data-status=dropped]') !== null`;

  await browser.open(home);
  await choose('Choose files', 'Bakery.zip', zipSync({ 'Bakery 01.zh.srt': chinese, 'Bakery 01.ja.srt': japanese }));
  await until('the grid to have the focus', `document.activeElement.matches('[role=grid]')`);
  const imported = await exported();
  await until('the dialog to close', `!document.querySelector('dialog')`);

  await browser.press('d');
  await until('a dropped row', hasDroppedRow);
  await see('Saved');
  await browser.reload();
  await until('the dropped row after a reload', hasDroppedRow);
  const edited = await exported();
  assert.match(edited, /\p{Script=Han}.*\t.*\p{Script=Hiragana}/u);
  assert.equal(edited, imported.slice(imported.indexOf('\n') + 1), 'The export should lack just the dropped row.');

  await click('Library');
  await until('the library’s table', `(document.querySelector('thead input').click(), true)`);
  await click('Hand out');
  const handOut = await download('Download');
  await click('Team and backups');
  const backup = await download('Back up everything');

  await browser.open(elsewhere);
  await click('Team and backups');
  await choose('Restore or merge a file', 'backup.awase', backup);
  await see('1 episode added');
  await choose('Restore or merge a file', 'hand-out.awase', handOut);
  await see('1 with nothing new');
  await click('Library');
  assert.equal(await exported(), edited, 'The restored library should give the same export.');

  for (const screen of ['Corpus', 'Review', 'Dictionary']) {
    await click(screen);
    await until(`the screen “${screen}”`, `document.querySelector('h1').textContent.includes(${json(screen)})`);
  }
  assert.equal(await browser.evaluate(`document.querySelector('[role=alert]')?.textContent ?? ''`), '');
}
