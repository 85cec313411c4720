// What released versions stored, as fixtures. Each was made by working in that release, and is never made again.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { downloaded, expect, textFile } from './harness';
import { button } from './workbench';

export const RELEASES = ['0.1.0', '0.2.0'];

export const storedFile = (release, name) => textFile(name, readFileSync(`e2e/fixtures/${release}/${name}`));

/** A browser's `database`, with what that release exported and built from it. */
export const readStored = (release, name) => JSON.parse(gunzipSync(storedFile(release, `${name}.json.gz`).buffer));

/** Runs in the page, without the app: lays out a dumped database as its release left it. */
async function loadDatabase(json) {
  const { name, version, stores, local, session } = JSON.parse(json, (key, value) => {
    // What JSON lacks is written as `{$: 'Map', entries}`, or as `{$: 'undefined'}`.
    if (value?.$) return value.entries && new globalThis[value.$](value.entries);
    if (key !== 'bytes' || typeof value !== 'string') return value;
    return Uint8Array.from(atob(value), (character) => character.charCodeAt(0));
  });
  const settled = (request) => new Promise((resolve) => request.addEventListener('success', resolve));
  await settled(indexedDB.deleteDatabase(name));
  const opening = indexedDB.open(name, version);
  opening.addEventListener('upgradeneeded', () => {
    for (const { name: storeName, keyPath, indexes, records } of stores) {
      const store = opening.result.createObjectStore(storeName, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
    }
  });
  await settled(opening);
  opening.result.close();
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
}

export async function openDatabase(page, database, address = '') {
  await page.goto('./icon.svg');
  await page.evaluate(loadDatabase, JSON.stringify(database));
  await page.goto(`./${address}`);
}

export async function openStored(page, release, name) {
  const stored = readStored(release, name);
  await openDatabase(page, stored.database, stored.address);
  return stored;
}

export const line = (page, title) =>
  page.getByRole('row').filter({ has: page.getByLabel(`Select ${title}`, { exact: true }) });

export async function openEpisode(page, title) {
  await page.goto('./#/');
  await line(page, title).getByRole('link').click();
  await page.getByRole('grid').waitFor();
}

export const recordsIn = (jsonl) =>
  String(jsonl)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Exports every row of the library. */
export async function exportedRows(page) {
  await page.goto('./#/');
  await button(page, 'Export').click();
  await page.getByLabel('JSONL').check();
  await page.getByLabel('Include doubtful pairs').check();
  await page.getByLabel('One row').check();
  const { buffer } = await downloaded(page, () => button(page, 'Download JSONL').click());
  await page.keyboard.press('Escape');
  return recordsIn(buffer);
}

/** Records may have gained fields since `jsonl` was written. */
export const expectRows = async (page, jsonl) => expect(await exportedRows(page)).toMatchObject(recordsIn(jsonl));
