// What must hold after each step of a team's work. It is said in terms of signatures and text alone, so that it does
// not lean on how merging and undoing work.
import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { isEqual } from '../../base/equal';
import { pairsOf } from '../../corpus/pairs';
import { DEFAULTS } from '../../corpus/settings';
import { mergeEpisodes } from '../../merge/merge';
import { sameFiles } from '../../merge/sources';
import { rowsIn } from '../../model/change';
import { BULK } from '../../model/history';
import { cuePiecesOf, isChecked, signerOf, statusOf } from '../../model/row';
import { cellText } from '../../model/text';
import { applyBulk, previewBulk } from '../bulk';
import { buildLibrary } from '../corpus/build';
import { readFrozenSets, writeFrozenSets } from '../corpus/settings';
import { openForEditing } from '../editing/steps';
import { Journal, latestEntry } from '../journal/records';
import { replayLatest } from '../journal/replay';
import { findEpisode } from '../library/episodes';
import { listTrash } from '../library/trash';
import { undoRealigning } from '../realign';
import { ID, TOUCHES, VERDICTS } from '../testing';
import { allRows, check, checkRowMarks, cueOf, describeChange, expectNone } from './facts/testing';
import { factsIn, groupingOf, missingFrom, MOVES } from './facts/testing';

export const LANGUAGES = ['zh', 'ja'];
const REWORDED = /冷蔵庫|卵なら|あっ/;

export class Team {
  /** Facts that someone has taken back or replaced, in sight of them. */
  withdrawn = new Set();
  /** Signatures that a person's later verdict has answered. */
  answered = new Set();
  /** The groupings that each moment's edit judged right. */
  judged = new Set();
  handOuts = [];

  constructor(people) {
    this.people = people;
  }

  /** Facts may go only as `mayLose` allows, and come only as `mayGain` does. */
  async step(person, act, { mayLose = () => false, mayGain = () => false, incoming = new Map() } = {}) {
    const before = await findEpisode(person.library, ID);
    const result = await act();
    const after = await findEpisode(person.library, ID);
    const [was, is] = [factsIn(before), factsIn(after)];
    const gone = missingFrom(is, new Map([...was, ...incoming]));
    expectNone(
      'lost',
      gone.filter(([key, fact]) => !mayLose(fact, key, result)),
    );
    expectNone(
      'invented',
      missingFrom(was, is).filter(([key, fact]) => !incoming.has(key) && !mayGain(fact, result)),
    );
    return { before, after, gone, result };
  }

  async edit(person, name, where, n) {
    const now = Date.now();
    const { rows } = await person.episode();
    // People meet more often on a few rows.
    const row = (where % 2 ? where : 1 + (where % 3)) % rows.length;
    const selection = { row, anchor: where % 7 ? row : Math.max(0, row - 1), side: (where >> 3) % 2, piece: 0 };
    const isTyping = name === 'correct' && !rows[row].cells[selection.side].length;
    const isVerdict = name in VERDICTS || isTyping;
    const writes = { correct: 'correction', replace: 'correction', flag: 'note', joint: 'joint', song: 'song' }[name];
    const edit = (state, library) => (VERDICTS[name] ?? TOUCHES[name])(state, n, library);
    const isCarried = (kind) => MOVES.includes(name) && (kind === 'joint' || kind === 'song');
    const hadDispute = rows.some(({ state }) => state.disputed);
    const { before, after, gone, result } = await this.step(person, () => person.edit(selection, edit), {
      // Two parts of a cue that come together again share one correction, joint and song choice.
      mayLose: ({ kind }) =>
        kind === writes ||
        isCarried(kind) ||
        // Two equivalents are joined with their rows.
        (name === 'merge' && kind === 'note' && rows.filter(({ equivalent }) => equivalent).length > 1) ||
        (isVerdict && kind === 'verdict') ||
        (isVerdict && kind !== 'note' && (hadDispute || rows.flatMap(cuePiecesOf).some(({ from }) => from))),
      mayGain: ({ kind, at }) =>
        (at >= now && (kind === writes || (isVerdict && kind === 'verdict'))) ||
        (isCarried(kind) && JSON.stringify(rows).includes(at)) ||
        (kind === 'verdict' && (name === 'unconfirm' || name === 'dropOrRestore')),
    });
    for (const [key] of gone) this.withdrawn.add(key);
    if (!result) return;

    if (MOVES.includes(name) && !before.others?.length) checkRowMarks(before, after, name, selection.side);
    const signed = this.noteVerdicts(before, after, now);
    const checkedIn = (episode) => episode.rows.filter(isChecked).length;
    check(name !== 'trim' || hadDispute || checkedIn(after) <= checkedIn(before), 'trimming checked a row');
    const isOneCue = ['moveCueTo', 'link', 'pin'].includes(name);
    check(!isOneCue || signed.filter(isChecked).length <= 1, 'a row that was left behind is checked', name);
  }

  /** An action on the pairs that a search or a check has listed, which may be out of date by now. */
  async actOnMany(person, listed, action, act = applyBulk) {
    const signature = { by: person.name, at: Date.now() };
    const request = { pairs: listed, action, signature, languages: LANGUAGES };
    const kind = action.is === 'replace' ? 'correction' : 'verdict';
    const preview = await previewBulk(person.library, request);
    const { before, after, gone, result } = await this.step(person, () => act(person.library, request), {
      mayLose: (fact) => fact.kind === kind,
      mayGain: (fact) => fact.kind === kind && fact.at === signature.at,
    });
    check(!result || isEqual(result, preview), 'the preview was wrong', [preview, result]);
    for (const [key] of gone) this.withdrawn.add(key);
    this.noteVerdicts(before, after, signature.at);
  }

  async undoMany(person) {
    const entry = await latestEntry(person.library, BULK, 'undo');
    const patch = (await new Journal(person.library).part(ID, entry?.key)) ?? { splices: [] };
    const { gone } = await this.step(person, () => replayLatest(person.library, BULK, 'undo'), {
      mayLose: ({ at }) => JSON.stringify(rowsIn(patch, 'after')).includes(at),
      mayGain: ({ at }) => JSON.stringify(rowsIn(patch, 'before')).includes(at),
    });
    for (const [key] of gone) this.withdrawn.add(key);
  }

  /** Gives the rows that were signed at that moment. */
  noteVerdicts(before, after, now) {
    const signed = after.rows.filter((each) => signerOf(each)?.at === now);
    for (const each of signed) this.judged.add(`${now} ${groupingOf(after, each)}`);
    const cues = new Set(signed.flatMap(cuePiecesOf).map((piece) => cueOf(after, piece)));
    for (const [key, { cue }] of factsIn(before)) if (cues.has(cue)) this.answered.add(key);
    return signed;
  }

  async replay(person, is) {
    const steps = async () =>
      (await openForEditing(person.library, ID)).history[is === 'undo' ? 'done' : 'undone'].length;
    const count = await steps();
    const named = ({ change }, when) => {
      const rows = [
        ...change.splices.flatMap((splice) => splice[when]),
        ...(change.others?.[when] ?? []),
        isOfFiles({ change }) && change.input[when].record,
      ];
      return JSON.stringify(rows);
    };
    const isOfFiles = ({ change: { input } }) => input && !sameFiles(input.before, input.after);
    const { gone, result } = await this.step(person, () => person.replay(is), {
      mayLose: (fact, _, step) => named(step, 'before').includes(fact.at) || (isOfFiles(step) && isReworded(fact)),
      mayGain: ({ at }, step) => named(step, 'after').includes(at),
    });
    if (result && !isOfFiles(result)) for (const [key] of gone) this.withdrawn.add(key);
    check((await steps()) === Math.max(0, count - 1), 'the history did not move', is);
  }

  /** Work that a file's replacement has no place for must be waiting in the trash. */
  async takeIn(person, act, incoming) {
    const { gone } = await this.step(person, act, {
      incoming,
      mayLose: (fact, key) => this.withdrawn.has(key) || isReworded(fact),
    });
    const lapsed = gone.filter(([key]) => !this.withdrawn.has(key));
    if (!lapsed.length) return;
    const trashed = await Promise.all(
      (await listTrash(person.library)).map(({ slot }) => findEpisode(person.library, slot)),
    );
    expectNone(
      'not in the trash',
      missingFrom(new Map(trashed.flatMap((episode) => [...factsIn(episode)])), new Map(lapsed)),
    );
  }

  /** An equivalent changes no verdict, here or in a copy that lacks only it. */
  async addEquivalent(person, act) {
    const isWritten = ({ kind }) => kind === 'note';
    const { before, after, gone } = await this.step(person, act, { mayLose: isWritten, mayGain: isWritten });
    for (const [key] of gone) this.withdrawn.add(key);
    for (const episode of [after, mergeEpisodes(before, after)])
      check(isEqual(episode.rows.map(statusOf), before.rows.map(statusOf)), 'an equivalent changed a verdict');
  }

  async receive(person, items, asFile) {
    const { episode } = items.find((item) => item.is === 'episode') ?? {};
    await this.takeIn(person, () => person.receive(items, { asFile }), factsIn(episode));
    const once = await person.episode();
    const { unchanged } = await person.receive(items);
    if (!unchanged) expect.fail(`the same file brought something new: ${describeChange(once, await person.episode())}`);
  }

  /** It merges the former episode in, which may hold work that has been deleted with its episode since. */
  takeUpdateBack(person) {
    const act = () => undoRealigning(person.library, () => {});
    return this.step(person, act, { mayGain: () => true, mayLose: (_, key) => this.withdrawn.has(key) });
  }

  async checkLibrary({ library }) {
    const listings = await library.listings.values();
    check(listings.length === 1, 'the episode does not stand once', listings.length);
    const episode = await findEpisode(library, ID);
    const merged = mergeEpisodes(episode, episode);
    if (merged !== episode) expect.fail(`merging it with itself changes it: ${describeChange(episode, merged)}`);
    const { confident, edited, confirmed } = listings[0].rows;
    check(pairsOf(episode, { unit: 'row' }).pairs.length === confident + edited + confirmed, 'the rows are miscounted');

    for (const row of episode.rows.filter(isChecked)) {
      const grouping = groupingOf(episode, row);
      check(this.judged.has(`${row.state.at} ${grouping}`), 'nobody judged this pairing', grouping);
    }
    const exported = ['row', 'sentence']
      .flatMap((unit) => pairsOf(episode, { unit, doubtful: true }).pairs)
      .flatMap(({ row, rows = [row] }) => rows.flatMap((index) => cuePiecesOf(episode.rows[index])));
    for (const row of allRows(episode).filter(({ state }) => state.is === 'dropped' || state.is === 'wrong')) {
      for (const piece of cuePiecesOf(row)) {
        const fact = `verdict ${row.state.by} ${row.state.at} ${cueOf(episode, piece)}`;
        const isExported = exported.some(
          ({ side, cue, from, to }) => side === piece.side && cue === piece.cue && from < piece.to && piece.from < to,
        );
        const isSettled = cuePiecesOf(row).some((each) =>
          this.answered.has(`verdict ${row.state.by} ${row.state.at} ${cueOf(episode, each)}`),
        );
        check(!isExported || isSettled, 'a rejected pair is exported', fact);
      }
    }
  }

  /** Draws one pair for each set, and remembers their rows. */
  async freeze({ library }) {
    if (await readFrozenSets(library, 'ja-zh')) return;
    const { sets } = await buildLibrary(library, LANGUAGES, { ...SETTINGS, size: 1 }, () => {}).catch(() => ({}));
    if (!sets) return;
    const episode = await findEpisode(library, ID);
    const held = new Set([...sets.dev, ...sets.test].map(({ texts }) => texts[0]));
    const rows = episode.rows.filter(({ cells }) => held.has(cellText(episode.tracks, cells[0])));
    this.frozen = new Map(this.frozen).set(
      JSON.stringify(sets),
      rows.map((row) => groupingOf(episode, row)),
    );
    await writeFrozenSets(library, 'ja-zh', sets);
  }

  async checkFrozen({ library }) {
    const frozen = this.frozen?.get((await library.settings.get('corpus/sets/ja-zh'))?.value);
    if (!frozen) return;
    const train = [];
    const destination = {
      create: (name) => (bytes) => name === 'train.tsv' && train.push(bytes),
      sha256: () => createHash('sha256'),
    };
    const [{ rows }] = await library.listings.values();
    if (!(rows.confident + rows.edited + rows.confirmed)) return;
    await buildLibrary(library, LANGUAGES, SETTINGS, () => {}, destination);
    const lines = Buffer.concat(train).toString().split('\n');
    const episode = await findEpisode(library, ID);
    const lineOf = ({ cells }) => cells.map((cell) => cellText(episode.tracks, cell)).join('\t');
    const free = episode.rows.filter((row) => !frozen.includes(groupingOf(episode, row))).map(lineOf);
    for (const line of episode.rows.map(lineOf))
      check(free.includes(line) || !lines.includes(line), 'a frozen row feeds training', line);
  }
}

const SETTINGS = { ...DEFAULTS, checks: [], minLength: 1, unit: 'row', split: 'pair', normalise: false, songs: true };

/** Whether a fact rests on a line that only one of the two releases has. */
const isReworded = ({ kind, cue, cues }) => (kind === 'verdict' ? cues : [cue]).some((text) => REWORDED.test(text));
