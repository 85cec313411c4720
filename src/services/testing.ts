// A small team, each with a library of their own, and everything that they can do to it.
import { buffer } from 'node:stream/consumers';
import { correct, replaceAll } from '../editing/correct';
import { confirm, confirmConfident, doubt, dropOrRestore, flag, unconfirm } from '../editing/decide';
import { toggleJoint, toggleSong } from '../editing/joints';
import { merge, swapCells, swapSides, unlink } from '../editing/merge';
import { link, moveCue, moveCueTo } from '../editing/move';
import { dropCue, split, splitAt, trim } from '../editing/split';
import { pin, typedShifts, unpin } from '../editing/timing';
import { ass, spoken } from '../extract/testing';
import { writeBackup } from '../formats/backup';
import { episodesOf, fileOf } from '../importing/testing';
import { disputeAt, settle } from '../merge/dispute';
import { selectRow } from '../model/change';
import { temporaryLibrary } from '../storage/temporary';
import { backupItems } from './backup/items';
import { restore, restoreItems } from './backup/restore';
import { realignEpisode, realignLeftovers } from './editing/align';
import { replaceSources } from './editing/replace';
import { openForEditing } from './editing/steps';
import { applyStyles } from './editing/styles';
import { ImportSession } from './importing/session';
import { commit, replayIn } from './journal/testing';
import { addEpisode, readEpisode } from './library/episodes';
import { applyRealigning, proposeRealigning } from './realign';

const CHINESE = ['今天吃什么', '冰箱里还有鸡蛋', '那就做蛋包饭吧', '我来切洋葱'];
const EXTRA = ['小心别切到手', '知道了 放心'];
const JAPANESE = [
  '今日は何を食べる？',
  '冷蔵庫に卵があるよ',
  'じゃあオムライスにしよう',
  '玉ねぎは私が切るね',
  '手を切らないでね',
  'わかった 安心して',
];
/** Another release: it starts with a line of its own, and words one otherwise. */
const REVISED = ['あっ', ...JAPANESE.with(1, '卵なら残ってるわ')];

const chinese = fileOf('Kitchen 01.zh.ass', ass(spoken('Main', CHINESE, 3), spoken('Extra', EXTRA, 15)));
const japanese = (lines, from) => fileOf('Kitchen 01.ja.ass', ass(spoken('Captions', lines, from)));
const FILES = [japanese(JAPANESE, 3), japanese(REVISED, 0)].map((file) => [chinese, file]);

/** The episode with its first Japanese file, and with the revised one. */
export const RELEASES = await Promise.all(FILES.map(async (files) => (await episodesOf(files)).bundles[0]));
export const ID = RELEASES[0].episode.id;

const quietly = () => {};

export class Person {
  library = temporaryLibrary();

  constructor(readonly name) {}

  static async withEpisode(name, bundle = RELEASES[0]) {
    const person = new Person(name);
    await addEpisode(person.library, bundle);
    return person;
  }

  episode = (id = ID) => readEpisode(this.library, id);

  /** Makes an edit as the editor does, and gives the change, or nothing if it is refused. */
  async edit(selection, edit) {
    const { episode, revision } = await openForEditing(this.library, ID);
    const state = {
      episode,
      selection: typeof selection === 'number' ? selectRow(selection) : selection,
      signature: { by: this.name, at: Date.now() },
    };
    const change = await edit(state, this.library);
    if (!change || change.refused) return undefined;
    await commit(this.library, { episode, revision }, change);
    return change;
  }

  replay = (is, id = ID) => replayIn(this.library, id, is);

  restyle(style, kind, found = 'zh') {
    return applyStyles(this.library, ID, { styles: [{ style, found, kind }], kept: [] }, [], quietly);
  }

  replaceFile = (release) => replaceSources(this.library, ID, RELEASES[release]);

  async import(release) {
    const session = new ImportSession(this.library);
    await session.receive(quietly, FILES[release]);
    await session.store(quietly);
  }

  /** Reads and aligns the episode again, as after an update. */
  async bringUpToDate() {
    await proposeRealigning(this.library, [ID], quietly);
    await applyRealigning(this.library, [ID], quietly);
  }

  async handOut() {
    const items = [];
    for await (const item of backupItems(this.library, undefined, quietly)) items.push(item);
    return items;
  }

  /** Writing and reading the file takes most of the time, so it is done only when asked. */
  async receive(items, { asFile = false } = {}) {
    if (asFile) return restore(this.library, new Blob([await buffer(writeBackup(items))]), quietly);
    return restoreItems(this.library, items, new Set(items.flatMap(({ episode }) => episode?.id ?? [])));
  }
}

const placeAt = ({ episode }, n) => ({ row: n % episode.rows.length, side: n % 2, piece: 0 });
const realigning = (given) => (state, n, library) => {
  const regrouping = given(state, n);
  return regrouping.refused ? regrouping : realignEpisode(library, state, {}, regrouping);
};

/** Edits that judge a pairing. Each takes the editor's state and a number to choose by. */
export const VERDICTS = {
  confirm: (state) => confirm(state),
  confirmConfident,
  unconfirm,
  doubt: (state) => doubt(state),
  dropOrRestore,
  dropCue,
  split,
  swapCells,
  swapSides,
  unlink,
  merge: (state, n) => merge(state, n % 2 ? 1 : -1),
  splitAt: (state, n) =>
    splitAt(
      state,
      [n, n >> 3].map((m) => ({ piece: 0, offset: m % 5 })),
    ),
  trim: (state, n) => trim(state, n % 3, (n % 3) + 2),
  moveCue: (state, n) => moveCue(state, n % 2 ? 1 : -1),
  moveCueTo: (state, n) => moveCueTo(state, state.selection, n % state.episode.rows.length),
  link: (state, n) => link(state, [state.selection, placeAt(state, n)]),
  pin: realigning((state, n) => pin(state, [state.selection, placeAt(state, n)])),
  unpin: realigning(({ episode }) => (episode.pins?.length ? unpin(episode, episode.pins[0]) : { pins: [] })),
  settle({ episode, signature }, n, library) {
    const row = episode.rows.findIndex(({ state }) => state.disputed);
    const dispute = row >= 0 && disputeAt(episode, row);
    const version = dispute && dispute.versions[n % dispute.versions.length];
    return version && realignLeftovers(library, episode, settle(episode, dispute, version, signature));
  },
};

/** Edits that judge nothing. */
export const TOUCHES = {
  correct: (state, n) => correct(state, ['', '改过了', `改过了 ${state.signature.by}`][n % 3]),
  replace: (state, n) => replaceAll(state, { find: ['切', '蛋'][n % 2], languages: ['zh', 'ja'] }, n % 3 ? '刀' : ''),
  flag: (state, n) => flag(state, n % 4 ? `note ${n}` : undefined),
  joint: toggleJoint,
  song: toggleSong,
  realign: realigning(() => ({})),
  shift: realigning((state, n) => {
    const clock = [0, 9000].map((from) => ({ from, rate: 1, shift: ((n % 3) - 1) * 3000 }));
    return { shifts: typedShifts(state, clock, (index) => index === n % 2) };
  }),
};
