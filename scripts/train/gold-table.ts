// Gold as text: a folder with two subtitle files, and an expected.tsv that lists their pairs in order.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { extract } from '../../src/extract';
import type { Cue } from '../../src/model/cue';
import { bySide, SIDES, type Side } from '../../src/model/pair';
import type { CuePiece } from '../../src/model/row';
import { ALONE, goldFolders, type Labelled } from './gold';
import { labelGroups } from './gold-groups';

const TABLE = 'expected.tsv';
const LETTER = /[\p{L}\p{N}]/gu;
/** How many letters a pair may lie after the one before it, for each of its own: a short line is soon found by chance. */
const REACH = 150;

/** Returns the function that finds each next text in a track, by its letters, as pieces of cues. */
function textFinder(track: readonly Cue[], side: Side): (text: string) => CuePiece[] {
  const places = track.flatMap(({ text }, cue) =>
    Array.from(text.matchAll(LETTER), ({ index }) => ({ side, cue, from: index, to: index + 1 })),
  );
  const letters = places.map(({ cue, from }) => track[cue].text[from].toLowerCase()[0]).join('');
  const isEdge = (at: number) => {
    const [before, after] = [places[at - 1], places[at]];
    return before?.cue !== after?.cue || /[^\p{L}\p{N} ,]/u.test(track[after.cue].text.slice(before.to, after.from));
  };
  let next = 0;
  return (text) => {
    const wanted = (text.match(LETTER) ?? []).map((letter) => letter.toLowerCase()[0]).join('');
    const limit = next + REACH * wanted.length;
    for (
      let at = letters.indexOf(wanted, next);
      wanted && at >= 0 && at < limit;
      at = letters.indexOf(wanted, at + 1)
    ) {
      if (!isEdge(at) || !isEdge(at + wanted.length)) continue;
      next = at + wanted.length;
      return places.slice(at, next);
    }
    return [];
  };
}

/** The files' names, in alphabetical order, match the table's columns or their reverse. */
function readTable(folder: string): Labelled {
  const names = readdirSync(folder).filter((name) => name !== TABLE);
  const found = names.map((name) => extract(name, readFileSync(join(folder, name))).tracks[0]);
  const lines = readFileSync(join(folder, TABLE), 'utf8').trimEnd().split('\n');
  const [straight, reversed] = [found, found.toReversed()].map((tracks) => {
    const finders = bySide((side) => textFinder(tracks[side].cues, side));
    const located = lines.map((line) => bySide((side) => finders[side](line.split('\t')[side] ?? '')));
    return { tracks, groups: located.filter((cells) => SIDES.every((side) => cells[side].length)) };
  });
  const { tracks, groups } = reversed.groups.length > straight.groups.length ? reversed : straight;
  const name = basename(folder);
  return labelGroups(
    { name, series: name.split('.')[0], kind: 'table', bilingual: false },
    { tracks: bySide((side) => tracks[side].cues), languages: bySide((side) => tracks[side].language) },
    groups.map((cells) => cells.flat()),
    ALONE,
  );
}

export const readTableGold = (root: string): Labelled[] => goldFolders(root, TABLE).map(readTable);
