// Changes to wording. They lie over the cues, which stay as they were, and say nothing about a row's pairing.
import type { Episode, Tracks } from '../model/episode';
import { notesOf, withNotesAdded } from '../model/marks';
import { bySide, type Side } from '../model/pair';
import { isDropped, type Piece, type Row, type Signature } from '../model/row';
import { oneLine, originalText, pieceText } from '../model/text';
import {
  changeBy,
  changeOf,
  focusOf,
  refuse,
  replacing,
  splicesOf,
  type EditorState,
  type EditResult,
  type PiecePosition,
} from './edit';
import { labels, refusals } from './messages';
import { edited, isEmpty, withCell } from './rows';

/** A typed piece that is emptied goes away; a cue that reads as it first did is no longer corrected. */
function reworded(tracks: Tracks, piece: Piece | undefined, text: string, signature: Signature): Piece[] {
  const correction = { ...signature, text };
  if (piece?.cue === undefined) return text ? [{ ...piece, correction }] : [];
  const { correction: _, ...bare } = piece;
  return [text === oneLine(originalText(tracks, piece)) ? bare : { ...bare, correction }];
}

/** A row of typed text alone goes with its text, unless a note holds it. In any other row the note stays. */
function unlessEmpty(row: Row, old: Row): Row[] {
  const orphans = notesOf(old).filter((note) => !notesOf(row).includes(note));
  if (isEmpty(row.cells)) return orphans.length ? [old] : [];
  return [withNotesAdded(row, orphans)];
}

/** Corrects the focused cue, or in an empty cell types the missing side. */
export function correct(state: EditorState, typed: string): EditResult {
  const { rows, tracks } = state.episode;
  const { row: index, side, piece } = focusOf(rows, state.selection);
  const [row, text] = [rows[index], oneLine(typed)];
  const old: Piece | undefined = row.cells[side][piece];
  if (text === (old ? pieceText(tracks, old) : '')) return refuse(refusals.unchanged);
  const cell = row.cells[side].toSpliced(piece, 1, ...reworded(tracks, old, text, state.signature));
  const cells = withCell(row.cells, side, cell);
  const after = { ...row, cells, state: old || isDropped(row) ? row.state : edited(state.signature) };
  return changeOf(state, labels.correct, new Map([[index, unlessEmpty(after, row)]]));
}

export interface Search {
  readonly find: string;
  /** The languages to look in. */
  readonly languages: readonly string[];
}

export interface Match extends PiecePosition {
  readonly text: string;
}

const searched = (episode: Episode, side: Side, { languages }: Search): boolean =>
  languages.includes(episode.languages[side]);

/** The cues that hold the text, dropped rows aside. */
export function matchesIn(episode: Episode, search: Search): Match[] {
  const matches: Match[] = [];
  if (!search.find) return matches;
  episode.rows.forEach((each, row) =>
    each.cells.forEach((cell, side) => {
      if (isDropped(each) || !searched(episode, side as Side, search)) return;
      cell.forEach((part, piece) => {
        const text = pieceText(episode.tracks, part);
        if (text.includes(search.find)) matches.push({ row, side: side as Side, piece, text });
      });
    }),
  );
  return matches;
}

/** Replaces a text in the episode, or `within` these rows of it. */
export function replaceAll(state: EditorState, search: Search, put: string, within?: readonly number[]): EditResult {
  const { episode, signature } = state;
  const { rows, tracks } = episode;
  const replaced = (piece: Piece): Piece[] => {
    const parts = pieceText(tracks, piece).split(search.find);
    return parts.length > 1 ? reworded(tracks, piece, oneLine(parts.join(put)), signature) : [piece];
  };
  const indexes = matchesIn(episode, search)
    .map(({ row }) => row)
    .filter((row) => within?.includes(row) ?? true);
  const replacements = replacing(rows, new Set(indexes), (row) => {
    const cells = bySide((side) =>
      searched(episode, side, search) ? row.cells[side].flatMap(replaced) : row.cells[side],
    );
    return unlessEmpty({ ...row, cells }, row);
  });
  const splices = splicesOf(rows, replacements);
  return put !== search.find && splices.length ? changeBy(state, labels.replace, splices) : refuse(refusals.unchanged);
}
