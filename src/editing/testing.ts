import { expect } from 'vitest';
import { applyPatch, invertChange } from '../model/change';
import { findCoverageError } from '../model/invariant';
import { isDoubtful } from '../model/row';
import { ann, episodeOf } from '../model/testing';
import { pieceText } from '../model/text';
import { focusOf } from './edit';

// Rows are written as for `episodeOf`, with ` / ` between them. `^` marks the focused cue and `@` a range's first
// row. A row opens with `?` when doubtful, `~` when edited, `!` when confirmed and `-` when dropped.
const MARKS = { edited: '~', confirmed: '!', dropped: '-' };

export function stateOf(text, fields) {
  const lines = text.split(' / ');
  const episode = episodeOf(
    lines.map((line) => line.replace(/[\^@]/g, '').replace(/^[~!-]/, '')),
    fields,
  );
  lines.forEach((line, index) => {
    const is = Object.keys(MARKS).find((key) => line.replace('@', '').startsWith(MARKS[key]));
    if (is) episode.rows[index].state = { is, ...ann };
  });
  const row = Math.max(
    0,
    lines.findIndex((line) => line.includes('^')),
  );
  const cells = lines[row].split('^')[0].split('=');
  const anchor = lines.findIndex((line) => line.includes('@'));
  const place = text.includes('^')
    ? { side: cells.length - 1, piece: cells.at(-1).split('|').length - 1 }
    : { side: 0, piece: 0 };
  return { episode, selection: { row, anchor: anchor < 0 ? row : anchor, ...place }, signature: ann };
}

export function show({ episode: { rows, tracks }, selection }) {
  const focus = focusOf(rows, selection);
  const lines = rows.map((row, index) => {
    const cells = row.cells.map((cell, side) => {
      const texts = cell.map((piece) => pieceText(tracks, piece));
      if (index === focus.row && side === focus.side) texts[focus.piece] = `^${texts[focus.piece] ?? ''}`;
      return texts.join('|');
    });
    const anchor = index === selection.anchor && index !== focus.row ? '@' : '';
    return anchor + (isDoubtful(row) ? '?' : (MARKS[row.state.is] ?? '')) + cells.join('=');
  });
  return lines.join(' / ');
}

/** The state after a change, having checked the invariant, the undo and a trip through JSON. */
export function applied(state, change) {
  expect(change.refused).toBeUndefined();
  const stored = JSON.parse(JSON.stringify(change));
  const episode = applyPatch(state.episode, change);
  expect(findCoverageError(episode)).toBeUndefined();
  expect(applyPatch(state.episode, stored).rows).toEqual(episode.rows);
  expect(applyPatch(episode, invertChange(stored)).rows).toEqual(state.episode.rows);
  const { row, anchor } = change.selection.after;
  expect([row, anchor].every((index) => index in episode.rows)).toBe(true);
  return { ...state, episode, selection: change.selection.after };
}

export const run = (state, ...edits) => edits.reduce((current, edit) => applied(current, edit(current)), state);

export const after = (text, ...edits) => show(run(stateOf(text), ...edits));
