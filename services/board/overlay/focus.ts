/**
 * A game listens for keys on whatever has the focus, so a click on the overlay only borrows it.
 * Returns the function that holds it for longer, or gives it back.
 */
export function borrowFocus(root: ShadowRoot, closed: AbortSignal): (isHeld: boolean) => void {
  let owner = document.activeElement;
  let isHolding = false;

  function giveBack(): void {
    const focused = root.activeElement;
    if (!(focused instanceof HTMLElement || focused instanceof SVGElement)) return;
    focused.blur();
    if (owner instanceof HTMLElement) owner.focus({ preventScroll: true });
  }

  function noteOwner(): void {
    if (document.activeElement !== root.host) owner = document.activeElement;
  }

  function afterClick({ target }: Event): void {
    // A list would close without the focus.
    if (target instanceof HTMLSelectElement) return;
    // A label passes the focus to its control after the click.
    setTimeout(() => isHolding || giveBack());
  }

  root.addEventListener('pointerdown', noteOwner);
  root.addEventListener('pointerup', afterClick);
  closed.addEventListener('abort', giveBack);
  return (isHeld) => {
    if (isHeld) noteOwner();
    // A player who switches modes with the arrow keys is not done yet.
    else if (!root.activeElement?.matches('input:focus-visible')) giveBack();
    isHolding = isHeld;
  };
}
