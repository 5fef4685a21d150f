import type { ClickListener } from '../../components/overlay/model/game-page.ts';
import type { Point } from '../../engine/board/geometry.ts';
import { swallow } from './guard.ts';

const [LEFT, RIGHT] = [0, 2];

/** All that a press of the right button sends after its `pointerdown`. */
const RIGHT_CLICK_EVENTS = ['mousedown', 'pointerup', 'mouseup', 'contextmenu', 'auxclick'] as const;

interface Watch {
  /** The overlay's own element, whose clicks are not the page's. */
  readonly host: Element;
  readonly isOnPicture: () => boolean;
  readonly closed: AbortSignal;
}

/**
 * Tells of the player's clicks on the page, ahead of the page's own elements. It goes by press and release,
 * because a stream's player may cancel what would make them a `click`.
 */
export function watchClicks(listener: ClickListener, { host, isOnPicture, closed }: Watch): void {
  let from: Point | undefined;
  let isKept = false;

  function on(
    type: 'pointerdown' | (typeof RIGHT_CLICK_EVENTS)[number],
    hear: (event: MouseEvent) => void,
  ): void {
    addEventListener(type, (event) => event.isTrusted && hear(event), { capture: true, signal: closed });
  }

  on('pointerdown', (event) => {
    const isPages = !event.composedPath().includes(host);
    from = isPages && event.button === LEFT ? pointOf(event) : undefined;
    isKept = isPages && event.button === RIGHT && listener.wantsRightClick(pointOf(event));
    if (!isKept) return;
    swallow(event);
    listener.onRightClick(pointOf(event));
  });
  on('pointerup', (event) => {
    const [target] = event.composedPath();
    const box = isOnPicture() && target instanceof Element ? target.getBoundingClientRect() : undefined;
    if (from) listener.onClick({ from, to: pointOf(event), target: box });
    from = undefined;
  });
  for (const type of RIGHT_CLICK_EVENTS)
    on(type, (event) => isKept && event.button === RIGHT && swallow(event));
}

function pointOf({ clientX: x, clientY: y }: MouseEvent): Point {
  return { x, y };
}
