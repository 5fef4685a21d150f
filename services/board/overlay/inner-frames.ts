// A frame of the page's own origin is open to the overlay, but has coordinates of its own.
import type { Box, Point } from '../../../engine/board/position/geometry.ts';
import { isKind } from './is-kind.ts';
import { layoutOf } from './layout-of.ts';

/** A box in the client coordinates of `view`, in those of the tab. */
export function boxInTab(view: Window | null, { x, y, width, height }: Box): Box {
  const frame = view?.frameElement;
  if (!frame) return { x, y, width, height };
  const { content, onScreen } = layoutOf(frame);
  return boxInTab(
    frame.ownerDocument.defaultView,
    onScreen({ x: content.x + x, y: content.y + y, width, height }),
  );
}

export function outerBox(element: Element): Box {
  return boxInTab(element.ownerDocument.defaultView, element.getBoundingClientRect());
}

export function pointInTab({ view, clientX, clientY }: MouseEvent): Point {
  return boxInTab(view, { x: clientX, y: clientY, width: 0, height: 0 });
}

/** The document that a frame shows, unless it is another origin's. */
export function documentIn(element: Element): Document | undefined {
  return (isKind(element, 'iframe') && element.contentDocument) || undefined;
}
