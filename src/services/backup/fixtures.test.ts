// What version 2 stored must open whole, for ever. The fixtures are never made again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jointOf, kindChoiceOf, noteText } from '../../model/marks';
import { cellText } from '../../model/text';
import { listEpisodes } from '../library/listings';
import { Person } from '../testing';
import { restore } from './restore';

const fixture = (name) => readFileSync(`e2e/fixtures/version-2/${name}`);

const shown = ({ tracks, rows }) =>
  rows.map((row) =>
    [
      row.cells.map((cell) => cellText(tracks, cell)).join('='),
      row.state.disputed ? 'disputed' : row.state.is,
      noteText(row),
      jointOf(row)?.is,
      kindChoiceOf(row)?.is,
    ]
      .filter(Boolean)
      .join(' '),
  );

test('a version 2 backup and undo history open whole', async () => {
  const person = new Person('lead');
  await restore(person.library, new Blob([fixture('library.awase')]), () => {});
  const [{ id, people, agreement }] = await listEpisodes(person.library);
  const episode = await person.episode(id);
  expect(shown(episode)).toEqual(JSON.parse(fixture('rows.json')));
  expect([Object.keys(people).sort(), agreement]).toEqual([['ann', 'lead'], { compared: 3, agreed: 1 }]);
  expect([episode.pins, episode.shifts, episode.choices.styles].map(({ length }) => length)).toEqual([1, 1, 1]);

  await person.library.histories.put(id, String(fixture('history.json')));
  await person.replay('undo', id);
  expect(shown(await person.episode(id)).filter((row) => row.includes('disputed'))).toHaveLength(2);
});
