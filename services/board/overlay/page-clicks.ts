// Goes by the press, because a game may act on it at once, and a stream's player may cancel the `click`.
import type { PointerListener } from '../../../components/board/overlay/model/game-page.ts';
import type { Point } from '../../../engine/board/position/geometry.ts';
import { swallow } from './guard.ts';
import { pointInTab } from './inner-frames.ts';

const [LEFT, RIGHT] = [0, 2];

/** All that a press of the right button sends after its `pointerdown`. */
const RIGHT_CLICK_EVENTS = ['mousedown', 'pointerup', 'mouseup', 'contextmenu', 'auxclick'] as const;

type PointerEventName = `pointer${'down' | 'move' | 'out'}` | (typeof RIGHT_CLICK_EVENTS)[number];

/** Tells of the player's pointer in a window, ahead of its elements. On `host` it is not on the page. */
export function watchPointer(
  view: Window,
  host: Element,
  listener: PointerListener,
  stopped: AbortSignal,
): void {
  let isKept = false;

  function on(type: PointerEventName, hear: (event: MouseEvent) => void): void {
    view.addEventListener(type, (event) => event.isTrusted && hear(event), {
      capture: true,
      signal: stopped,
    });
  }

  /** A locked pointer stays where it was locked, whatever the game aims at. */
  function pointOnPage(event: MouseEvent): Point | undefined {
    return event.composedPath().includes(host) || view.document.pointerLockElement
      ? undefined
      : pointInTab(event);
  }

  on('pointermove', (event) => listener.onPoint(pointOnPage(event)));
  on('pointerout', ({ relatedTarget }) => {
    // The page hears nothing of a pointer outside its window, or inside a frame.
    if (!relatedTarget || 'contentWindow' in relatedTarget) listener.onPoint(undefined);
  });
  on('pointerdown', (event) => {
    const point = pointOnPage(event);
    if (point && event.button === LEFT) listener.onPress(point);
    isKept = point !== undefined && event.button === RIGHT && listener.takeRightClick(point);
    if (isKept) swallow(event);
  });
  for (const type of RIGHT_CLICK_EVENTS)
    on(type, (event) => isKept && event.button === RIGHT && swallow(event));
}
