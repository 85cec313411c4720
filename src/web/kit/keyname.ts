export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** What a US keyboard prints on the symbol keys that commands use, without and with Shift. */
const SYMBOLS: Readonly<Record<string, string>> = { Slash: '/?', Minus: '-_', Equal: '=+', Comma: ',<', Period: '.>' };

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta', 'AltGraph', 'CapsLock'];

/** An input method, a Tibetan or Russian layout and a Mac's Option all hide the key's letter; its position then serves. */
function baseOf({ key, code, shiftKey }: KeyPress): string {
  if (key === ' ') return 'Space';
  if (/^Digit[0-3]$/.test(code) && !shiftKey) return code.slice(-1);
  if (/^[!-~]$/.test(key)) return key.toUpperCase();
  if (/^[A-Z]\w+$/.test(key) && !['Process', 'Dead', 'Unidentified'].includes(key)) return key;
  return SYMBOLS[code]?.[Number(shiftKey)] ?? code.replace(/^(Key|Digit|Numpad)/, '');
}

/** A press as the command table spells it: `M`, `Ctrl+Shift+Z`, `?`. Cmd counts as Ctrl. */
export function keyName(press: KeyPress): string | undefined {
  if (MODIFIERS.includes(press.key)) return undefined;
  const base = baseOf(press);
  // Shift is already part of a symbol, and on some layouts of a digit.
  const shifted = press.shiftKey && /^[A-Z]/.test(base);
  return [(press.ctrlKey || press.metaKey) && 'Ctrl', press.altKey && 'Alt', shifted && 'Shift', base]
    .filter(Boolean)
    .join('+');
}

const GLYPHS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Enter: '↵',
  Escape: 'Esc',
};
const APPLE_GLYPHS: typeof GLYPHS = { ...GLYPHS, Ctrl: '⌘', Alt: '⌥' };

/** A key's name as it is printed on the platform's keyboard. */
export function keyCap(name: string, platform = globalThis.navigator?.platform ?? ''): string {
  const glyphs = /Mac|iP/.test(platform) ? APPLE_GLYPHS : GLYPHS;
  return name
    .split(/\+(?=.)/)
    .map((part) => glyphs[part] ?? part)
    .join(' ');
}
