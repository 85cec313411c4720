// People's work on an episode, taken apart into items that merge one by one: each row that someone stands behind (a
// claim), and each correction, note, joint, song choice and equivalent (a mark). No mark competes with a verdict.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { cueIdsOf, type Tracked } from '../model/cue-ids';
import type { Episode } from '../model/episode';
import { mapPieces, unmarked } from '../model/marks';
import { authorOf, cuePiecesOf, isMarked, isTouched, signerOf } from '../model/row';
import type { CuePiece, Marks, Piece, Row, Signature } from '../model/row';
import { anchorOf } from './equivalents';

/** Items by key. A claim is a row without its marks; a mark is a row of the pieces under it, with only that mark. */
export type Work = Map<string, Row>;

const MARK_KINDS = ['correction', 'notes', 'joint', 'kind'] as const;

export const isClaim = (item: Row): boolean => authorOf(item) !== undefined;

const KEY_BYTES = 9;

/** Keys are stored in ledgers, so what goes into one must never change. */
export const hashKey = (parts: unknown, bytes = KEY_BYTES): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))).subarray(0, bytes));

function placeOf(episode: Tracked, { side, cue, from, to }: CuePiece): string {
  const id = cueIdsOf(episode)[side][cue];
  return from === 0 && to === episode.tracks[side][cue].text.length ? id : `${id} ${from}-${to}`;
}

/** Equal for rows that group the same cues, however these are corrected. */
export function groupingOf(episode: Tracked, { cells }: Row): string {
  const nameOf = (piece: Piece) => (piece.cue === undefined ? [piece.correction.text] : placeOf(episode, piece));
  return JSON.stringify(cells.map((cell) => cell.map(nameOf)));
}

/** In a row of typed text alone, marks have no cue to lie on, and are part of the claim. */
const claimedEquivalent = (row: Row): Row['equivalent'] =>
  row.equivalent && !cuePiecesOf(row).length ? row.equivalent : undefined;

export function claimKey(episode: Tracked, row: Row, equivalent = claimedEquivalent(row)): string {
  const { state, cells } = row;
  const typedMarks = cells.flat().flatMap((piece) => (piece.cue === undefined ? marksOn(piece) : []));
  const [signer, written] = [signerOf(row), equivalent && [equivalent.by, equivalent.at, equivalent.text]];
  return hashKey([groupingOf(episode, row), state.is, signer?.by, signer?.at, written, typedMarks.map(describe)]);
}

function marksOn({ correction, notes = [], joint, kind }: Marks): Marks[] {
  const marks = [correction && { correction }, joint && { joint }, kind && { kind }];
  return [...marks.filter((mark) => mark !== undefined), ...notes.map((note) => ({ notes: [note] }))];
}

interface Mark extends Signature {
  readonly kind: keyof Marks | 'equivalent';
  readonly says: string;
}

/** The one mark that a mark item carries. */
export function markOf(item: Row): Mark {
  if (!item.equivalent) return markOn(pieceOf(item));
  const { by, at, text } = item.equivalent;
  return { kind: 'equivalent', by, at, says: text };
}

function markOn(marks: Marks): Mark {
  const kind = MARK_KINDS.find((each) => marks[each])!;
  const mark = kind === 'notes' ? marks.notes![0] : marks[kind]!;
  return { kind, by: mark.by, at: mark.at, says: 'text' in mark ? mark.text : mark.is };
}

function describe(marks: Marks): unknown[] {
  const { kind, by, at, says } = markOn(marks);
  return [kind, by, at, says];
}

/** A correction is of one range of text, and a joint of its end. Other marks stay the same however a cue is cut. */
function markKey(episode: Tracked, piece: CuePiece): string {
  const { correction, joint, side, cue } = piece;
  const place =
    correction || joint ? placeOf(episode, joint ? { ...piece, from: 0 } : piece) : cueIdsOf(episode)[side][cue];
  return hashKey([place, describe(piece)]);
}

/** A doubtful row of one piece, or of several of one cue. */
export const rowOfPiece = (...pieces: CuePiece[]): Row => ({
  cells: pieces[0].side === 0 ? [pieces, []] : [[], pieces],
  state: { is: 'suggested', confidence: 0 },
});

export const pieceOf = (mark: Row): CuePiece => cuePiecesOf(mark)[0];

/** A row without what merging lays on it: its marks and its dispute. */
export function bare(row: Row): Row {
  if (!isTouched(row)) return row;
  const { disputed: _, ...state } = row.state;
  const { equivalent, ...plain } = mapPieces(row, unmarked);
  return { ...plain, state, ...(claimedEquivalent(row) && { equivalent }) };
}

function equivalentIn(episode: Tracked, row: Row, equivalent: NonNullable<Row['equivalent']>): [string, Row] {
  const { side, by, at, text } = equivalent;
  const item: Row = { cells: anchorOf(row, side), state: { is: 'suggested', confidence: 0 }, equivalent };
  return [hashKey([groupingOf(episode, item), ['equivalent', by, at, text], side]), item];
}

export function workIn(episode: Tracked, rows: readonly Row[]): Work {
  const work: Work = new Map();
  for (const row of rows) {
    if (isClaim(row)) work.set(claimKey(episode, row), bare(row));
    if (row.equivalent && !claimedEquivalent(row)) work.set(...equivalentIn(episode, row, row.equivalent));
    for (const piece of cuePiecesOf(row).filter(isMarked)) {
      for (const mark of marksOn(piece)) {
        const marked = { ...unmarked(piece), ...mark };
        const key = markKey(episode, marked);
        // The parts of a cut cue may share one song choice.
        const shared = marked.kind && work.has(key) ? cuePiecesOf(work.get(key)!) : [];
        work.set(key, rowOfPiece(marked, ...shared));
      }
    }
  }
  return work;
}

export const touchedRows = ({ rows, others = [] }: Episode): Row[] => [...rows.filter(isTouched), ...others];

export const workOf = (episode: Episode): Work => workIn(episode, touchedRows(episode));

/** The rows that nobody stands behind. */
export const suggestionsIn = (rows: readonly Row[]): Row[] => rows.filter((row) => !isClaim(row)).map(bare);

/** Whether a claim calls its pairing right, wrong or not wanted. One that only groups cues takes no stance. */
export function stanceOf({ state }: Row): string | undefined {
  if (state.is === 'suggested') return undefined;
  return state.is === 'edited' ? 'confirmed' : state.is;
}

/** Whether a row says all that a claim does. */
export function saysAllOf(episode: Tracked, row: Row, claim: Row): boolean {
  const stance = stanceOf(claim);
  return (
    groupingOf(episode, row) === groupingOf(episode, claim) &&
    (stance === undefined || stance === stanceOf(row)) &&
    (!claim.equivalent || claim.equivalent.text === row.equivalent?.text)
  );
}

export const overruledIn = (rows: Iterable<Row>): Set<string> =>
  new Set([...rows].flatMap(({ state }) => state.overrules ?? []));
