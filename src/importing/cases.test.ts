// Each folder holds files to import together, and the pairs or the refusal that must come of them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isPaired } from '../model/row';
import { cellText } from '../model/text';
import { episodesOf } from './testing';

const CASES = join(import.meta.dirname, 'fixtures/cases');
const CAUSES = { bitmap: /picture-based.*OCR/, empty: /empty/, image: /image or another binary/ };

test.each(readdirSync(CASES))('%s', async (name) => {
  const paths = readdirSync(join(CASES, name)).filter((path) => !path.startsWith('expected'));
  const { episodes, batch } = await episodesOf(
    paths.map((path) => ({ path, blob: new Blob([readFileSync(join(CASES, name, path))]) })),
  );
  const expected = join(CASES, name, 'expected.tsv');
  if (!existsSync(expected)) {
    expect(episodes).toEqual([]);
    expect(batch.refused).toMatchObject([
      { path: paths[0], cause: { en: expect.stringMatching(CAUSES[name.split('-')[1]]) } },
    ]);
    return;
  }
  const pairs = episodes.flatMap(({ tracks, rows }) =>
    rows.filter(isPaired).map(({ cells }) => cells.map((cell) => cellText(tracks, cell)).join('\t')),
  );
  expect(pairs).toEqual(readFileSync(expected, 'utf8').trimEnd().split('\n'));
});
