import { afterEach, expect, test } from 'vitest';
import { COMMAND_IDS, COMMANDS } from '../commands';
import { commandFor, shortcutsOf, rebind, resetKeys } from './keymap';
import { keyCap, keyName } from '../../kit/keyname';

afterEach(resetKeys);

test.each([
  ['a letter', { key: 'm', code: 'KeyM' }, 'M'],
  ['Caps Lock', { key: 'M', code: 'KeyM' }, 'M'],
  ['Dvorak', { key: 'x', code: 'KeyB' }, 'X'],
  ['an input method', { key: 'Process', code: 'KeyD', shiftKey: true }, 'Shift+D'],
  ['a kana layout', { key: 'も', code: 'KeyM' }, 'M'],
  ['a full-width question mark', { key: '？', code: 'Slash', shiftKey: true }, '?'],
  ['a question mark', { key: '?', code: 'Minus', shiftKey: true }, '?'],
  ['Cmd', { key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'Ctrl+Shift+Z'],
  ['a digit on AZERTY', { key: '&', code: 'Digit1' }, '1'],
  ['an arrow', { key: 'ArrowUp', code: 'ArrowUp', altKey: true }, 'Alt+ArrowUp'],
  ['a modifier alone', { key: 'Shift', code: 'ShiftLeft', shiftKey: true }, undefined],
])('the name of a key: %s', (_, press, name) => expect(keyName({ shiftKey: false, ...press })).toBe(name));

test('keys are printed as on the keyboard', () => {
  expect(['Shift+ArrowUp', '+', 'Shift++'].map((key) => keyCap(key))).toEqual(['Shift ↑', '+', 'Shift +']);
  expect(['Win32', 'MacIntel'].map((platform) => keyCap('Ctrl+Alt+Z', platform))).toEqual(['Ctrl Alt Z', '⌘ ⌥ Z']);
});

test('every default key leads to its own command', () => {
  for (const id of COMMAND_IDS)
    for (const key of COMMANDS[id].keys) expect(commandFor(key, COMMANDS[id].mode)).toBe(id);
});

test('picking cues keeps the other keys, and a split does not', () => {
  expect([commandFor('ArrowDown', 'link'), commandFor('D', 'split')]).toEqual(['down', undefined]);
});

test('a key that is given to one command is taken from the other', () => {
  expect(rebind('merge', 'D')).toBe('drop');
  expect([commandFor('D'), commandFor('M'), shortcutsOf('drop')]).toEqual(['merge', undefined, ['Delete']]);
});
