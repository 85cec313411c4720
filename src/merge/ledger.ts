// A merge must tell a row that a copy never had from one that it has undone or replaced. So each touched row has a
// count: odd while it is there, even once it is gone, 1 when not listed. The higher count is the later news.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Episode, Tracks } from '../model/episode';
import { isTouched, signaturesOf, type Piece, type Row } from '../model/row';

type Ledger = NonNullable<Episode['ledger']>;

/** Names a piece by its place in its file, which holds in every copy of an episode, however its tracks differ. */
function placeOf(tracks: Tracks, piece: Piece): string {
  if (piece.cue === undefined) return 'typed';
  return `${piece.side}:${tracks[piece.side][piece.cue].event}:${piece.from}-${piece.to}`;
}

/** What a row says, whoever said it: two rows agree when their readings are equal. */
export const contentKey = (tracks: Tracks, { cells, state }: Row): string =>
  JSON.stringify([
    state.is === 'dropped',
    cells.map((cell) => cell.map((piece) => [placeOf(tracks, piece), piece.correction?.text])),
  ]);

/** Identifies one version of a touched row. Stored in ledgers: it must never change. */
export function versionKey(tracks: Tracks, row: Row): string {
  const signatures = signaturesOf(row).map(({ by, at }) => [by, at]);
  const version = [contentKey(tracks, row), row.state.is, signatures, row.note?.text, row.equivalent?.text];
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(version))).subarray(0, 8));
}

export const touchedRows = ({ rows, others = [] }: Episode): Row[] => [...rows.filter(isTouched), ...others];

export const isGone = (ledger: Ledger, key: string): boolean => (ledger[key] ?? 1) % 2 === 0;

/** `after`, with its ledger brought up to date on what has come and gone since `before`. */
export function withLedger(before: Episode, after: Episode): Episode {
  const [gone, come] = [keysOnlyIn(before, after), keysOnlyIn(after, before)];
  const ledger = { ...before.ledger };
  for (const key of gone) if (!come.has(key) && !isGone(ledger, key)) ledger[key] = (ledger[key] ?? 1) + 1;
  for (const key of come) if (isGone(ledger, key)) ledger[key] += 1;
  return { ...after, ledger };
}

function keysOnlyIn(episode: Episode, other: Episode): Set<string> {
  const shared = new Set(episode.tracks === other.tracks ? touchedRows(other) : []);
  const own = touchedRows(episode).filter((row) => !shared.has(row));
  return new Set(own.map((row) => versionKey(episode.tracks, row)));
}

export function joinLedgers(a: Ledger = {}, b: Ledger = {}): Ledger {
  const keys = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(keys.map((key) => [key, Math.max(a[key] ?? 1, b[key] ?? 1)]));
}
