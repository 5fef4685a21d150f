// The overlay shares its document with the page. These rules keep their events apart.

const POINTER_EVENTS = ['down', 'move', 'over', 'up'].flatMap((name) => [`pointer${name}`, `mouse${name}`]);
const INPUT_EVENTS = [
  ...POINTER_EVENTS,
  ...['click', 'dblclick', 'auxclick', 'contextmenu', 'touchstart', 'touchmove', 'touchend', 'wheel'],
  ...['keydown', 'keypress', 'keyup', 'input', 'change', 'focusin', 'lostpointercapture'],
];

/** The game saw these go down as part of the keyboard command, and would hold them for ever. */
const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift'];

/** The page's synthetic events never reach the overlay, and the player's input to it never reaches the game. */
export function guardEvents(root: ShadowRoot): void {
  // The `change` that follows a made-up click on a radio button is trusted, and comes before the script ends.
  let isMadeUp = false;
  function dropIfMadeUp(event: Event): void {
    isMadeUp ||= !event.isTrusted;
    if (!isMadeUp) return;
    swallow(event);
    queueMicrotask(() => {
      isMadeUp = false;
    });
  }

  for (const type of INPUT_EVENTS) {
    root.addEventListener(type, dropIfMadeUp, { capture: true, passive: false });
    root.addEventListener(type, keepInside, { passive: true });
  }
}

function keepInside(event: Event): void {
  const isRelease = event instanceof KeyboardEvent && event.type === 'keyup' && MODIFIERS.includes(event.key);
  if (!isRelease) event.stopPropagation();
}

export function swallow(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}
