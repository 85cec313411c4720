import { expect, test, vi } from 'vitest';
import { COMMANDS } from '.';
import { dropOrRestore } from '../../../editing/decide';
import { merge } from '../../../editing/merge';
import { applied, run, show, stateOf } from '../../../editing/testing';
import { modeOf } from '../state/command';
import { commandFor } from '../state/keymap';
import { withLeftoversAligned } from '../state/realigning';
import { FIRST_VIEW } from '../state/view';

vi.mock('../state/realigning', async (original) => ({
  ...(await original()),
  withLeftoversAligned: vi.fn(async () => undefined),
}));

function press(context, key) {
  const result = COMMANDS[commandFor(key, modeOf(context.view))].act(context);
  if (result.select) return { ...context, selection: result.select };
  if (result.show) return { ...context, view: { ...context.view, ...result.show } };
  return { ...applied(context, result), view: FIRST_VIEW };
}

const after = (context, keys) => show(keys.split(' ').reduce(press, { view: FIRST_VIEW, ...context }));

test.each([
  ['an edit keeps the focus', '?^a=A / b=B / ?c=C', 'M', '~^a|b=A|B / ?c=C'],
  ['dropping moves on', '?^a=A / b=B / ?c=C', 'D', '-a=A / b=B / ?^c=C'],
  ['restoring stays', '-^a=A / ?c=C', 'D', '?^a=A / ?c=C'],
  ['a settled row is passed', '!^a=A / b=B / ?c=C', 'Enter', '!a=A / b=B / ?^c=C'],
  ['confirming row by row', '?^a=A / b=B / ?c=C', 'Shift+Enter', '!a=A / ^b=B / ?c=C'],
  ['a lone cue moves from either column', 'a=A / ^=B', 'Alt+ArrowUp', '~a=A|^B'],
  ['lone cues are linked from either column', '^a= / b=B / =A', 'L End Enter', '~^a=A / b=B'],
  ['a cue is split at a later pause', '^aa bb cc dd=A', 'S ArrowRight Enter', '~^aa bb cc=A / ~dd='],
  [
    'three phrases are trimmed in four keys',
    '^行こうよ ヘヘヘッ て うわッ！=A',
    'T ArrowUp Shift+ArrowRight Enter',
    '^行こうよ=A / -ヘヘヘッ て うわッ！=',
  ],
  ['a trim ends inside a phrase', '^a bb ccc=A', 'T Ctrl+Shift+ArrowRight Enter', '^b ccc=A / -a b='],
  ['the next phrase is trimmed', '^a bb ccc=A', 'T ArrowRight Enter', '^a|ccc=A / -bb='],
])('%s', (_, before, keys, wanted) => expect(after(stateOf(before), keys)).toBe(wanted));

test('the toolbar’s Split cuts at the carets that were placed', () => {
  const placed = ['Shift+S', 'ArrowRight'].reduce(press, { view: FIRST_VIEW, ...stateOf('^aa bb cc dd=A') });
  expect(show(run(placed, COMMANDS.split.act))).toBe('~^aa bb cc=A / ~dd=');
});

/** Offers the focused row merged with the next, as an alternative to the first three rows. */
function offering(text) {
  const { episode, selection, signature } = stateOf(text);
  const others = [{ at: 0, count: 3, rows: run({ episode, selection, signature }, merge).episode.rows.slice(0, 2) }];
  const offered = { episode, row: selection.row, others };
  return { episode, selection, signature, view: { ...FIRST_VIEW, offered } };
}

test('one key takes an alternative, or keeps the rows that it questions', () => {
  const context = offering('?^a=A / ?=B / ?c=C');
  expect(after(context, '1')).toBe('~a=A|B / ?^c=C');
  expect(after(context, '0')).toBe('!a=A / !=B / ?^c=C');
});

test('alternatives hold only for the row and the episode that they were found for', () => {
  const context = offering('?^a=A / ?=B / ?c=C');
  const moved = { ...context, selection: { ...context.selection, row: 2, anchor: 2 } };
  const edited = { ...context, episode: { ...context.episode } };
  for (const stale of [moved, edited]) expect(COMMANDS.reading1.act(stale)).toHaveProperty('refused');
  expect(after(moved, '0')).toBe('?^a=A / ?=B / !c=C');
});

/** Ann merged the first two rows, and Bo dropped the first. */
function disputed() {
  const state = stateOf('^a=A / b=B / ?c=C');
  const [ours, theirs] = [run(state, merge), run({ ...state, signature: { by: 'bo', at: 2 } }, dropOrRestore)];
  const [first, ...rest] = ours.episode.rows;
  const rows = [{ ...first, state: { ...first.state, disputed: true } }, ...rest];
  return { ...ours, episode: { ...ours.episode, rows, others: [theirs.episode.rows[0]] } };
}

test('the keys of alternatives settle a dispute, which confirming up to here leaves open', () => {
  expect(after(disputed(), '1')).toBe('!a|b=A|B / ?^c=C');
  expect(after(disputed(), 'End Ctrl+Enter')).toBe('?a|b=A|B / !^c=C');
});

test('a version that leaves cues over goes to the aligner first', async () => {
  await COMMANDS[commandFor('2', modeOf(FIRST_VIEW))].act({ view: FIRST_VIEW, ...disputed() });
  const [context, settlement] = withLeftoversAligned.mock.lastCall;
  expect(show(applied(context, settlement))).toMatch(/^-\^?a=A \/ .*b=B/);
});
