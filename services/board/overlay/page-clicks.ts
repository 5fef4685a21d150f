// Goes by press and release, because a stream's player may cancel what would make them a `click`.
import type { ClickListener } from '../../../components/board/overlay/model/game-page.ts';
import type { Point } from '../../../engine/board/position/geometry.ts';
import { swallow } from './guard.ts';
import { outerBox, pointInTab } from './inner-frames.ts';

const [LEFT, RIGHT] = [0, 2];

/** All that a press of the right button sends after its `pointerdown`. */
const RIGHT_CLICK_EVENTS = ['mousedown', 'pointerup', 'mouseup', 'contextmenu', 'auxclick'] as const;

type ButtonEvent = 'pointerdown' | (typeof RIGHT_CLICK_EVENTS)[number];

/** Tells of the player's clicks in a window, ahead of its elements. Those on `host` are not the page's. */
export function watchClicks(
  view: Window,
  host: Element,
  listener: ClickListener,
  stopped: AbortSignal,
): void {
  let from: Point | undefined;
  let isKept = false;

  function on(type: ButtonEvent, hear: (event: MouseEvent) => void): void {
    view.addEventListener(type, (event) => event.isTrusted && hear(event), {
      capture: true,
      signal: stopped,
    });
  }

  on('pointerdown', (event) => {
    const isPages = !event.composedPath().includes(host);
    from = isPages && event.button === LEFT ? pointInTab(event) : undefined;
    if (from) listener.onPress(from);
    isKept = isPages && event.button === RIGHT && listener.wantsRightClick(pointInTab(event));
    if (!isKept) return;
    swallow(event);
    listener.onRightClick(pointInTab(event));
  });
  on('pointerup', (event) => {
    const target = event.composedPath().find(isElement);
    if (from && target) listener.onClick({ from, to: pointInTab(event), target: outerBox(target) });
    from = undefined;
  });
  for (const type of RIGHT_CLICK_EVENTS)
    on(type, (event) => isKept && event.button === RIGHT && swallow(event));
}

function isElement(target: EventTarget): target is Element {
  return 'localName' in target;
}
