// Finds the video, canvas, picture or frame that the game is shown in.

import { areaOf, contains, sharedArea } from '../../../engine/board/overlay/boxes.ts';
import type { Box, Point } from '../../../engine/board/position/geometry.ts';
import type { BackdropName } from '../../../engine/board/reading/alignments.ts';
import { isOnShow, shadowRootOf } from './fullscreen.ts';
import { documentIn, outerBox } from './inner-frames.ts';
import { pictureBox } from './picture-box.ts';

const TAGS = ['video', 'canvas', 'img', 'iframe'] as const;

/** Two elements that share this much of the larger one are layers of one player. */
const SAME_PLACE = 0.8;
const SAME_SHAPE = 0.02;
/** More elements than this cost more to measure than a capture does. */
const MOST_MEASURED = 200;

export interface BackdropCandidate {
  readonly element: Element;
  readonly name: BackdropName;
  readonly picture: Box;
}

/** The one on top under all the points, or the video beneath it: players lay canvases and posters over theirs. */
export function backdropUnder(points: readonly Point[]): BackdropCandidate | undefined {
  const under = candidates().filter(({ element }) =>
    points.every((point) => contains(outerBox(element), point)),
  );
  const depth = ({ element }: BackdropCandidate): number => depthOf(element, points[0]);
  const [top] = under.toSorted((one, other) => depth(one) - depth(other));
  return under.find(({ name, element }) => name.tag === 'video' && isSamePlace(element, top.element)) ?? top;
}

/** Of its tag, the one with its id, or else the one that fills most of the viewport, or else the largest. */
export function backdropNamed(
  { tag, id, aspect }: BackdropName,
  viewport: Box,
  isWanted: (element: Element) => boolean,
): BackdropCandidate | undefined {
  // A stream or canvas may change its shape, but a picture of another shape is another picture.
  const alike = candidates().filter(
    ({ name, element }) =>
      name.tag === tag &&
      isWanted(element) &&
      (tag !== 'img' || Math.abs(name.aspect / aspect - 1) < SAME_SHAPE),
  );
  const [best] = alike.toSorted(
    ({ picture: one }, { picture: other }) =>
      sharedArea(other, viewport) - sharedArea(one, viewport) || areaOf(other) - areaOf(one),
  );
  return alike.find(({ name }) => id !== '' && name.id === id) ?? best;
}

/** Whether nothing around an element overlaps it. A game may draw its marks there, on a second canvas or as elements. */
export function liesBare(element: Element): boolean {
  const around = (element.parentElement ?? shadowRootOf(element))?.querySelectorAll('*') ?? [];
  const box = element.getBoundingClientRect();
  const overlaps = (other: Element): boolean =>
    other !== element && sharedArea(box, other.getBoundingClientRect()) > 0;
  return around.length <= MOST_MEASURED && ![...around].some(overlaps);
}

/** What a frame shows comes before the frame itself. */
function candidates(root: Document | ShadowRoot = document): BackdropCandidate[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    const inside = element.shadowRoot ?? documentIn(element);
    const inner = inside ? candidates(inside) : [];
    const tag = TAGS.find((each) => each === element.localName);
    const picture = tag && isOnShow(element) && pictureBox(element);
    return picture
      ? [
          ...inner,
          { element, picture, name: { tag, id: element.id, aspect: picture.width / picture.height } },
        ]
      : inner;
  });
}

/** How many elements lie above it, or above its frame. One that lets the pointer through counts as the lowest. */
function depthOf(element: Element, point: Point): number {
  const frame = element.ownerDocument.defaultView?.frameElement;
  if (frame) return depthOf(frame, point);
  const depth = (shadowRootOf(element) ?? document).elementsFromPoint(point.x, point.y).indexOf(element);
  return depth < 0 ? Number.MAX_SAFE_INTEGER : depth;
}

function isSamePlace(...elements: [Element, Element]): boolean {
  const [one, other] = elements.map(outerBox);
  return sharedArea(one, other) >= SAME_PLACE * Math.max(areaOf(one), areaOf(other));
}
