// Goes by the press, because a game may act on it at once, and a stream's player may cancel the `click`.
import type { PointerListener } from '../../../components/board/overlay/model/game-page.ts';
import type { Point } from '../../../engine/board/position/geometry.ts';
import { swallow } from './guard.ts';
import { pointInTab } from './inner-frames.ts';

const [LEFT, RIGHT] = [0, 2];

/** All that a press of the right button sends after its `pointerdown`. */
const RIGHT_CLICK_EVENTS = ['mousedown', 'pointerup', 'mouseup', 'contextmenu', 'auxclick'] as const;

type PointerEventName = `pointer${'down' | 'move' | 'over' | 'out'}` | (typeof RIGHT_CLICK_EVENTS)[number];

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

  // A page hears nothing of a pointer inside a frame, or outside its window. One that rests gets `pointerover`.
  for (const type of ['pointermove', 'pointerover'] as const)
    on(type, (event) => listener.onPoint(isFrame(event.target) ? undefined : pointOnPage(event)));
  on('pointerout', ({ relatedTarget }) => relatedTarget || listener.onPoint(undefined));
  on('pointerdown', (event) => {
    const point = pointOnPage(event);
    if (point && event.button === LEFT) listener.onPress(point);
    isKept = point !== undefined && event.button === RIGHT && listener.takeRightClick(point);
    if (isKept) swallow(event);
  });
  for (const type of RIGHT_CLICK_EVENTS)
    on(type, (event) => isKept && event.button === RIGHT && swallow(event));
}

function isFrame(target: EventTarget | null): boolean {
  return target !== null && 'contentWindow' in target;
}
