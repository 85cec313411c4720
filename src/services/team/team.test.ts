// Three people do anything, in any order, and pass their work around.
// AWASE_SEQUENCES=20000 runs it at length, and AWASE_SEED on other sequences.
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { pairsOf } from '../../corpus/pairs';
import { isDoubtful } from '../../model/row';
import { restoreFromTrash } from '../library/copies';
import { addEpisode, findEpisode } from '../library/episodes';
import { listTrash, trashEpisodes } from '../library/trash';
import { drawSpotChecks, judgeSpotCheck } from '../quality/spot-checks';
import { listDoubts } from '../queue/doubts';
import { waitingRows } from '../queue/store';
import { drawFromCorpus } from '../review/drawing';
import { ruleOn } from '../review/rulings';
import { ID, Person, RELEASES, TOUCHES, VERDICTS } from '../testing';
import { factsIn } from './facts/testing';
import { LANGUAGES, Team } from './testing';

const edits = (names) =>
  Object.fromEntries(names.map((name) => [name, (team, person, a, b) => team.edit(person, name, a, b)]));

const ACTIONS = {
  ...edits([...Object.keys(VERDICTS), ...Object.keys(TOUCHES)]),
  undo: (team, person) => team.replay(person, 'undo'),
  redo: (team, person) => team.replay(person, 'redo'),
  restyle: (team, person, a, b) =>
    team.step(person, () => person.restyle(a % 4 ? 'Extra' : 'Main', b % 2 ? 'sign' : undefined)),
  replaceFile: (team, person, a) => team.takeIn(person, () => person.replaceFile(a % 2)),
  reimport: (team, person, a) => team.takeIn(person, () => person.import(a % 2)),
  bringUpToDate: (team, person) => team.step(person, () => person.bringUpToDate()),
  takeUpdateBack: (team, person) => team.takeUpdateBack(person),
  async handOut(team, person) {
    team.handOuts.push(await person.handOut());
  },
  async receive(team, person, a, b) {
    team.handOuts.push(await team.people[a % team.people.length].handOut());
    await team.receive(person, team.handOuts.at(-1), b % 50 === 1);
  },
  restoreOld: (team, person, a) =>
    team.handOuts.length && team.receive(person, team.handOuts[a % team.handOuts.length]),
  async deleteAndImport(_, { library }) {
    await trashEpisodes(library, [ID]);
    await addEpisode(library, RELEASES[0]);
  },
  async untrash(team, person, a) {
    const slots = (await listTrash(person.library)).map(({ slot }) => slot);
    if (!slots.length) return;
    const slot = slots[a % slots.length];
    const incoming = factsIn(await findEpisode(person.library, slot));
    await team.takeIn(person, () => restoreFromTrash(person.library, [slot]), incoming);
  },
  async review(team, person, a, b) {
    const plan = { name: 'Round', workflow: 'cleaning', size: 1, seed: a };
    const id = await drawFromCorpus(person.library, plan, LANGUAGES, { pairs: 'exported' }).catch(() => undefined);
    const signature = { by: person.name, at: Date.now() };
    for (const text of id ? ['直した文です', false].slice(0, 1 + (b % 2)) : []) {
      const isCorrection = ({ kind }) => kind === 'correction';
      const { gone } = await team.step(person, () => ruleOn(person.library, id, 0, text, signature), {
        mayLose: isCorrection,
        mayGain: isCorrection,
      });
      for (const [key] of gone) team.withdrawn.add(key);
    }
  },
  async equivalent(team, person, a, b) {
    const plan = { name: 'Round', workflow: 'equivalence', size: 1, seed: a % 3 };
    const id = await drawFromCorpus(person.library, plan, LANGUAGES, { pairs: 'exported' }).catch(() => undefined);
    const signature = { by: person.name, at: Date.now() };
    for (const text of id ? [`言い換え ${person.name}`, false].slice(0, b % 4 ? 1 : 2) : [])
      await team.addEquivalent(person, () => ruleOn(person.library, id, 0, text, signature));
  },
  async actOnMany(team, person, a, b) {
    // Half of the time, the list is the one that was made for the action before.
    if (!person.listed || a % 2) person.listed = pairsOf(await person.episode(), { doubtful: true }).pairs;
    const listed = person.listed.filter((_, at) => (a >> (at + 1)) % 2 === 0).map((pair) => ({ ...pair, id: ID }));
    const replace = { is: 'replace', search: { find: '切', languages: LANGUAGES }, put: '刀' };
    await team.actOnMany(person, listed, [{ is: 'confirm' }, { is: 'drop' }, replace][b % 3]);
  },
  undoMany: (team, person) => team.undoMany(person),
  async spotCheck(team, person, a, b) {
    const drawn = await drawSpotChecks(person.library, { languages: LANGUAGES, count: 1 }, undefined, () => a / 100);
    const judge = (library, { signature }) => judgeSpotCheck(library, drawn[0], b % 2 === 0, signature);
    if (drawn.length) await team.actOnMany(person, drawn, { is: b % 2 ? 'doubt' : 'confirm' }, judge);
  },
  async queue(_, person) {
    const episode = await person.episode();
    const items = await listDoubts(person.library, [ID]);
    const asked = new Set(items.flatMap((item) => waitingRows({ of: 'doubts' }, episode, item)));
    expect(asked).toEqual(new Set([...episode.rows.keys()].filter((index) => isDoubtful(episode.rows[index]))));
  },
  freeze: (team, person) => team.freeze(person),
};

/** Most faults lie between an edit and a merge or an undo, so those come more often. */
const WEIGHTS = {
  receive: 12,
  undo: 6,
  redo: 2,
  settle: 3,
  confirm: 3,
  dropOrRestore: 2,
  correct: 3,
  flag: 2,
  equivalent: 5,
  joint: 3,
  song: 3,
  swapCells: 2,
  moveCue: 3,
  restoreOld: 2,
  bringUpToDate: 2,
  actOnMany: 4,
  undoMany: 3,
};
const action = fc.constantFrom(...Object.keys(ACTIONS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name)));
const sequence = fc.array(fc.tuple(action, fc.nat(2), fc.nat(99), fc.nat(99)), {
  minLength: 6,
  maxLength: 16,
  size: 'max',
});

vi.useFakeTimers({ toFake: ['Date'] });
afterAll(() => void vi.useRealTimers());

async function runSequence(steps) {
  const team = new Team(await Promise.all(['ann', 'bo', 'cy'].map((name) => Person.withEpisode(name))));
  for (const [index, [name, who, a, b]] of steps.entries()) {
    vi.setSystemTime(1_800_000_000_000 + 1000 * index);
    const person = team.people[who];
    await ACTIONS[name](team, person, a, b);
    await team.checkLibrary(person);
  }
  for (const person of team.people) await team.checkFrozen(person);
}

test('whatever a team does, no work is lost or invented, and exports respect it', { timeout: 3_600_000 }, async () => {
  const { AWASE_SEQUENCES = 100, AWASE_SEED = 20270101 } = process.env;
  await fc.assert(fc.asyncProperty(sequence, runSequence), {
    numRuns: Number(AWASE_SEQUENCES),
    seed: Number(AWASE_SEED),
  });
});
