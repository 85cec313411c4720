// Rules for the mouse and the keyboard that hold on every screen. They see each event before any component does.

const CONTROLS =
  'button, a, summary, input:is([type=checkbox], [type=radio]), label:has([type=checkbox], [type=radio])';
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * The first click of a double click may put another control under the pointer, or give the same one another subject,
 * so the second does nothing. Nor does a held Enter. A control that is safe to repeat says so with `data-repeats`.
 */
export function ignoreRepeatedPresses(): void {
  let firstControl: Element | null = null;
  const mayRepeat = (event: Event): boolean =>
    firstControl !== null && closest(event, '[data-repeats]') === firstControl;

  function onMouse(event: MouseEvent): void {
    if (event.detail === 1 && event.type === 'mousedown') firstControl = closest(event, CONTROLS);
    if (event.detail < 2 || event.button !== 0 || mayRepeat(event)) return;
    // A double click that begins on text still selects a word, or edits a cue.
    if (firstControl || event.type === 'click') swallow(event);
  }
  function onKey(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && closest(event, 'button:not([data-repeats])')) swallow(event);
  }
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, onMouse, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}

/** Safari sends the key that ends a composition after it has ended, and marks it only by this code. */
const INPUT_METHOD_KEY_CODE = 229;

/** The keys that choose and confirm a word in an input method reach no handler of ours. */
export function leaveKeysToInputMethods(): void {
  function onKey(event: KeyboardEvent): void {
    const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
    if (!isComposing || !closest(event, TEXT_FIELDS)) return;
    event.stopPropagation();
    // Otherwise it would close the dialog, or empty a search field.
    if (event.key === 'Escape') event.preventDefault();
  }
  addEventListener('keydown', onKey, { capture: true });
}
