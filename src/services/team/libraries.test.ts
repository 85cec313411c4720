// Two people choose settings, import workbooks, rename, delete, and restore each other's whole backups, in any order.
// team.test.ts does the same for the work within an episode, and takes the same AWASE_SEQUENCES and AWASE_SEED.
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { Problem } from '../../base/errors';
import { foldText } from '../../base/text';
import { CHECKS, DEFAULTS } from '../../corpus/settings';
import { writeBackup } from '../../formats/backup';
import { cellText } from '../../model/text';
import { temporaryLibrary } from '../../storage/temporary';
import { backupItems } from '../backup/items';
import { restore } from '../backup/restore';
import { listUnfinishedRestores } from '../backup/unfinished';
import { readChoices, writeChoices } from '../corpus/choices';
import { takeBack } from '../corpus/merge-settings';
import { TableImport } from '../importing/tables';
import { restoreFromTrash } from '../library/copies';
import { readEpisodes } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { renameEpisodes } from '../library/rename';
import { listTrash, trashEpisodes } from '../library/trash';

const ignore = () => {};
const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);
const differing = (a, b) => a.filter((fact) => !b.includes(fact)).concat(b.filter((fact) => !a.includes(fact)));
const subjectsOf = (facts) => [...new Set(facts.map((fact) => fact.split('=')[0]))].sort();

function factsOf(choices) {
  const { seed, songs, rules, checks } = { ...DEFAULTS, ...choices };
  const members = [...rules.map(({ pattern }) => `rules/${pattern}`), ...checks.map((name) => `checks/${name}`)];
  return [`seed=${seed}`, `songs=${songs}`, ...members].sort();
}
const settingsIn = async (library) => factsOf(await readChoices(library, 'ja-zh'));

async function linesIn(library) {
  const lines = [];
  for await (const { tracks, rows } of readEpisodes(library, await library.listings.keys()))
    lines.push(...rows.map(({ cells }) => cellText(tracks, cells[0])));
  return lines;
}

async function clashesIn(library) {
  const titles = (await listEpisodes(library)).map(({ series, name }) => foldText(`${series}/${name}`));
  return titles.length - new Set(titles).size;
}

async function backUp({ library }) {
  const blob = await new Response(writeBackup(backupItems(library, undefined, ignore))).blob();
  return { blob, lines: await linesIn(library) };
}

async function takeIn({ library }, { blob, lines }, keepsOwn) {
  const [before, held] = [await settingsIn(library), await linesIn(library)];
  const isEmpty = !held.length && !(await library.settings.keys('corpus/')).length;
  const { changed = [] } = await restore(library, blob, ignore);
  const said = changed.map(({ name, from, to }) =>
    name.startsWith('rules/') ? `rules/${(from ?? to).pattern}` : name,
  );
  if (!isEmpty) expect(said.sort()).toEqual(subjectsOf(differing(before, await settingsIn(library))));
  expect(await linesIn(library)).toEqual(expect.arrayContaining([...held, ...lines]));

  if (keepsOwn) await takeBack(library, changed);
  if (keepsOwn && !isEmpty) expect(await settingsIn(library)).toEqual(before);
  const again = await restore(library, blob, ignore);
  expect([again.added, again.merged, again.changed]).toEqual([0, 0, undefined]);
}

const OWN = {
  /** In a tab that may have been open for some time. */
  async choose(person, a, b) {
    if (!person.seen || b % 2) person.seen = await readChoices(person.library, 'ja-zh');
    const { rules, checks, songs } = { ...DEFAULTS, ...person.seen };
    const patterns = toggled(
      rules.map(({ pattern }) => pattern),
      'xyz'[b % 3],
    );
    const changed = [
      { seed: b % 4 },
      { songs: !songs },
      { rules: patterns.map((pattern) => ({ pattern })) },
      { checks: toggled(checks, CHECKS[b % 3]) },
    ][a % 4];
    const [before, wanted] = [await settingsIn(person.library), factsOf({ ...person.seen, ...changed })];
    const meant = subjectsOf(differing(factsOf(person.seen), wanted));
    const isMeant = (fact) => meant.includes(subjectsOf([fact])[0]);
    await writeChoices(person.library, 'ja-zh', changed, person.seen);
    const expected = [...before.filter((fact) => !isMeant(fact)), ...wanted.filter(isMeant)];
    expect(await settingsIn(person.library)).toEqual(expected.sort());
  },
  async importWorkbook({ library }, a, b) {
    const rows = [0, 1, 2, 3].map((at) => [`这是第${(a % 8) + at}句话`, `これは${(a % 8) + at}番目の文です`]);
    const tables = new TableImport(library);
    const blob = new Blob([rows.map((row) => row.join('\t')).join('\n')]);
    const { sheets } = await tables.open([{ path: b % 2 ? 'Work.tsv' : 'WORK.tsv', blob }]);
    const before = await linesIn(library);
    await tables.store([sheets[0].layout], ignore);
    const fresh = rows.map(([line]) => line).filter((line) => !before.includes(line));
    expect((await linesIn(library)).sort()).toEqual([...before, ...fresh].sort());
  },
  async rename({ library }, a, b) {
    const listings = await listEpisodes(library);
    const [own, model] = [a, b].map((at) => listings[at % listings.length]);
    if (!own) return;
    const names = { series: model.series, name: b % 3 ? model.name : 'Pilot' };
    await renameEpisodes(library, [own.id], own.series, names).catch((error) => expect(error).toBeInstanceOf(Problem));
  },
  trash: async ({ library }, a) => trashEpisodes(library, (await library.listings.keys()).slice(a % 2, 2)),
  untrash: async ({ library }) =>
    restoreFromTrash(
      library,
      (await listTrash(library)).map(({ slot }) => slot),
    ),
};

const SHARED = {
  async restore(person, a, b, { people, backups }) {
    backups.push(await backUp(people.find((other) => other !== person)));
    await takeIn(person, a % 3 ? backups.at(-1) : backups[b % backups.length], b % 2);
  },
  async restoreCutShort(person, _, b, { people }) {
    const { library } = person;
    const backup = await backUp(people.find((other) => other !== person));
    const failing = { ...library, tracks: { ...library.tracks, put: () => Promise.reject(new Error('Full')) } };
    const [before, hadWork] = [await settingsIn(library), (await linesIn(library)).length];
    const isCut = await restore(failing, backup.blob, ignore).then(
      () => false,
      () => true,
    );
    expect(await listUnfinishedRestores(library)).toHaveLength(Number(isCut));
    if (isCut && hadWork) expect(await settingsIn(library)).toEqual(before);
    await takeIn(person, backup, b % 2);
    expect(await listUnfinishedRestores(library)).toEqual([]);
  },
};

const action = fc.constantFrom(...Object.keys({ ...OWN, ...SHARED }), 'choose', 'choose', 'importWorkbook', 'restore');
const sequence = fc.array(fc.tuple(action, fc.nat(1), fc.nat(99), fc.nat(99)), { maxLength: 14, size: 'max' });

vi.useFakeTimers({ toFake: ['Date'] });
afterAll(() => void vi.useRealTimers());

async function runSequence(steps) {
  const team = { people: [0, 1].map(() => ({ library: temporaryLibrary() })), backups: [] };
  for (const [index, [name, who, a, b]] of steps.entries()) {
    // The second person's clock is an hour ahead.
    vi.setSystemTime(1_800_000_000_000 + 1000 * index + 3_600_000 * who);
    const person = team.people[who];
    const clashes = await clashesIn(person.library);
    await { ...OWN, ...SHARED }[name](person, a, b, team);
    if (name in OWN) expect(await clashesIn(person.library)).toBeLessThanOrEqual(clashes);
  }
}

test('no setting changes unsaid, no row is lost, and nobody takes a name twice', { timeout: 3_600_000 }, async () => {
  const { AWASE_SEQUENCES = 40, AWASE_SEED = 20270101 } = process.env;
  await fc.assert(fc.asyncProperty(sequence, runSequence), {
    numRuns: Number(AWASE_SEQUENCES),
    seed: Number(AWASE_SEED),
  });
});
