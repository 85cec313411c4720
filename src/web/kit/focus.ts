// When the focused element is removed, browsers drop the focus at the top of the page. This puts it back nearby.

interface Place {
  /** From the body down to the element, each with its index among its siblings. */
  readonly path: readonly { readonly element: Element; readonly index: number }[];
  readonly address: string;
}

function locate(target: Element): Place {
  const path = [];
  for (let element = target; element.parentElement; element = element.parentElement)
    path.unshift({ element, index: [...element.parentElement.children].indexOf(element) });
  return { path, address: location.hash };
}

/** The like control that now stands in the same place, such as the next row's Delete; or else what contained it. */
function findSuccessor({ path }: Place): Element {
  const depth = path.findLastIndex(({ element }) => element.isConnected);
  const [container, lost] = [path[depth].element, path[path.length - 1].element];
  let found: Element | undefined = container;
  for (const { index } of path.slice(depth + 1)) found = found?.children[Math.min(index, found.children.length - 1)];
  return found?.tagName === lost.tagName && found.className === lost.className ? found : container;
}

/** A screen that is worked from one element, as the editor is from its grid, marks it with `data-focus-home`. */
export function focusHome(): boolean {
  const home = document.querySelector<HTMLElement>('[data-focus-home]');
  home?.focus({ preventScroll: true });
  return home !== null;
}

export function keepFocus(): void {
  const places: { page?: Place; dialog?: Place } = {};
  addEventListener('focusin', ({ target }) => {
    if (target instanceof Element) places[target.closest('dialog') ? 'dialog' : 'page'] = locate(target);
  });

  function restore(): void {
    if (document.activeElement !== document.body) return;
    const layer = document.querySelector('dialog[open]') ? 'dialog' : 'page';
    const place = places[layer];
    if (!place || place.path.at(-1)?.element.isConnected) return;
    places[layer] = undefined;
    // A new screen starts from its top.
    if (place.address !== location.hash || (layer === 'page' && focusHome())) return;
    const successor = findSuccessor(place) as HTMLElement;
    if (successor.tabIndex < 0) successor.tabIndex = -1;
    successor.focus({ preventScroll: true });
  }
  new MutationObserver(restore).observe(document.body, { childList: true, subtree: true });
}
