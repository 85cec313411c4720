// Songs and recaps come back word for word. What a person decided about one is offered wherever it returns.
import { addTo } from '../base/collections';
import { isEqual } from '../base/equal';
import { cueKey } from '../model/coverage';
import type { Cue } from '../model/cue';
import type { Episode } from '../model/episode';
import { withoutNotes } from '../model/marks';
import { bySide } from '../model/pair';
import {
  cuePiecesOf,
  isDoubtful,
  isDropped,
  isTouched,
  piecesOf,
  type CuePiece,
  type Row,
  type RowState,
  type Signature,
} from '../model/row';
import { cellText } from '../model/text';
import { changeOf, refuse, type EditorState, type EditResult } from './edit';
import { labels, refusals } from './messages';
import { dropped, edited, isEmpty, leftBehind } from './rows';

/** Rows that cover some cues whole, as they were mended in the episode whose id is `source`. */
export interface Mend {
  readonly source: string;
  readonly rows: readonly Row[];
}

/** A greeting comes back too, in another sense. It takes this many cues in a row, and characters, to be a repeat. */
const RUN = { cues: 3, characters: 16 };

/** For each cue of `source` that lies in a repeated run, its twin in `target`. */
function twins(source: readonly Cue[], target: readonly Cue[]): Map<number, number> {
  const opening = (track: readonly Cue[], at: number) =>
    track
      .slice(at, at + RUN.cues)
      .map(({ text }) => text)
      .join('\0');
  const starts = new Map(source.map((_, at) => [opening(source, at), at] as const).reverse());
  const found = new Map<number, number>();
  for (let at = 0; at + RUN.cues <= target.length; at++) {
    const start = starts.get(opening(target, at));
    if (start === undefined) continue;
    let [length, characters] = [0, 0];
    while (target[at + length] && target[at + length].text === source[start + length]?.text)
      characters += target[at + length++].text.length;
    if (characters < RUN.characters) continue;
    for (let step = 0; step < length; step++) if (!found.has(start + step)) found.set(start + step, at + step);
    at += length - 1;
  }
  return found;
}

/** The row's text within each run of cues that holds it. The same row in a repeat shares one of these. */
export function surroundingsOf({ tracks, languages }: Episode, row: Row): string[] {
  if (isTouched(row)) return [];
  const cells = bySide((side) => row.cells[side].filter((piece) => piece.cue !== undefined));
  const own = cells.map((cell) => cellText(tracks, cell));
  return Array.from({ length: RUN.cues }, (_, before) =>
    cells.flatMap((cell) =>
      cell
        .slice(0, 1)
        .flatMap(({ side, cue }) => tracks[side].slice(Math.max(0, cue - before), cue - before + RUN.cues)),
    ),
  )
    .map((run) => run.map(({ text }) => text).join('|'))
    .filter((run) => run.length >= RUN.characters)
    .map((run) => [...languages, ...own, run].join('|'));
}

const keysOf = (rows: readonly Row[]): Set<number> => new Set(rows.flatMap(cuePiecesOf).map(cueKey));

function rowsByCue(rows: readonly Row[]): Map<number, number[]> {
  const indexes = new Map<number, number[]>();
  rows.forEach((row, index) => {
    for (const key of keysOf([row])) addTo(indexes, key, index);
  });
  return indexes;
}

const isMended = (row: Row): boolean =>
  !isDoubtful(row) && (row.state.is !== 'suggested' || piecesOf(row).some((piece) => piece.correction));

/** The mended rows, gathered so that the parts of a cut cue travel together. */
function mendedGroups(rows: readonly Row[]): Row[][] {
  const holders = rowsByCue(rows);
  const seen = new Set<number>();
  return rows.flatMap((row, index) => {
    if (seen.has(index) || !isMended(row)) return [];
    const group = new Set([index]);
    for (const member of group)
      for (const key of keysOf([rows[member]])) holders.get(key)!.forEach((other) => group.add(other));
    group.forEach((member) => seen.add(member));
    const members = [...group].sort((a, b) => a - b).map((member) => rows[member]);
    return members.some(isDoubtful) ? [] : [members];
  });
}

export function repeatsIn(episode: Episode, source: Episode): Mend[] {
  if (!isEqual(episode.languages, source.languages)) return [];
  const twinOf = bySide((side) => twins(source.tracks[side], episode.tracks[side]));
  const hasTwin = ({ side, cue }: CuePiece) => twinOf[side].has(cue);
  const carried = ({ cells, state }: Row): Row => ({
    cells: bySide((side) =>
      cells[side].map((piece) =>
        piece.cue === undefined ? piece : { ...piece, cue: twinOf[piece.side].get(piece.cue)! },
      ),
    ),
    state,
  });
  return mendedGroups(source.rows)
    .filter((rows) => keysOf(rows).size > 0 && rows.flatMap(cuePiecesOf).every(hasTwin))
    .map((rows) => ({ source: source.id, rows: rows.map(carried).map(withoutNotes) }));
}

/** A mend, with the indexes of the rows that now hold its cues. */
export interface Offer extends Mend {
  readonly holders: readonly number[];
}

/** The mends that would change something, and overrule neither a person nor one another. */
export function offersFor(rows: readonly Row[], mends: readonly Mend[]): Offer[] {
  if (!mends.length) return [];
  const byCue = rowsByCue(rows);
  const taken = new Set<number>();
  return mends.flatMap((mend) => {
    const keys = [...keysOf(mend.rows)];
    const holders = [...new Set(keys.flatMap((key) => byCue.get(key) ?? []))].sort((a, b) => a - b);
    const present = holders.map((index) => rows[index]);
    const cellsOf = (some: readonly Row[]) => some.map(({ cells }) => cells);
    const helps =
      present.some(isDoubtful) || mend.rows.some(isDropped) || !isEqual(cellsOf(present), cellsOf(mend.rows));
    if (!helps || present.some(isTouched) || keys.some((key) => taken.has(key))) return [];
    keys.forEach((key) => taken.add(key));
    return [{ ...mend, holders }];
  });
}

const precedes = (a: Row, b: Row): boolean =>
  cuePiecesOf(a).some((one) => cuePiecesOf(b).some((other) => one.side === other.side && one.cue < other.cue));

/** A row that was only corrected in its own episode is no more checked here than it was there. */
function reusedState(row: Row, signature: Signature): RowState {
  if (row.state.is === 'suggested') return { ...row.state, handled: signature, overrules: undefined };
  return isDropped(row) ? dropped(signature) : edited(signature);
}

export function takeOffers(state: EditorState, offers: readonly Offer[]): EditResult {
  if (!offers.length) return refuse(refusals.unchanged);
  const { episode, signature } = state;
  const moved = keysOf(offers.flatMap(({ rows }) => rows));
  const replacements = new Map<number, Row[]>();
  for (const index of offers.flatMap(({ holders }) => holders)) {
    const row = episode.rows[index];
    const rest = bySide((side) =>
      row.cells[side].filter((piece) => piece.cue === undefined || !moved.has(cueKey(piece))),
    );
    replacements.set(index, isEmpty(rest) ? [] : [leftBehind(row, rest, signature)]);
  }
  for (const { rows, holders } of offers) {
    const signed = rows.map((row): Row => ({ ...row, state: reusedState(row, signature) }));
    const standing = replacements.get(holders[0])!;
    const later = standing.findIndex((row) => precedes(rows[0], row));
    standing.splice(later < 0 ? standing.length : later, 0, ...signed);
  }
  return changeOf(state, labels.repeat, replacements);
}
