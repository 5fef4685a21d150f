const CONTROLS = 'button, summary, label, a, [data-cell]';

/** In px. Quick taps on two tiles count as a double tap too, but lie further apart than this. */
const SAME_PLACE = 12;

/**
 * Drops the second half of a double click unless it means what the first did, so that it never acts on what
 * the first has brought up.
 */
export function guardDoubleClicks(root: EventTarget): void {
  let first = { x: 0, y: 0, control: root, meaning: '' };

  function guard(event: Event): void {
    if (!(event instanceof MouseEvent) || event.button !== 0 || event.detail === 0) return;
    const path = event.composedPath().filter((each) => each instanceof Element);
    const control = path.find((each) => each.matches(CONTROLS)) ?? path[0];
    const now = { x: event.clientX, y: event.clientY, control, meaning: meaningOf(control, path) };
    const isSecond = event.detail > 1 && Math.hypot(now.x - first.x, now.y - first.y) < SAME_PLACE;
    if (isSecond && (control !== first.control || now.meaning !== first.meaning)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    }
    if (event.type === 'click') first = now;
  }

  for (const type of ['mousedown', 'click']) root.addEventListener(type, guard, true);
}

/** A control means its text, unless it has a `data-subject`, together with the `data-subject` of all around it. */
function meaningOf(control: Element, path: readonly Element[]): string {
  const text = control.matches(CONTROLS) && !control.hasAttribute('data-subject') ? control.textContent : '';
  return [text, ...path.map((each) => each.getAttribute('data-subject'))].join();
}
