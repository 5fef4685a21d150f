// Finds the video, canvas, picture or frame that the game is shown in.
import type { Box, Point } from '../../engine/board/geometry.ts';
import { areaOf, contains, sharedArea } from '../../engine/overlay/boxes.ts';
import type { BackdropName } from '../../engine/vision/alignments.ts';
import { fullscreenElement } from './layer.ts';
import { pictureBox } from './picture-box.ts';

const TAGS = ['video', 'canvas', 'img', 'iframe'] as const;

/** Two elements that share this much of the larger one are layers of one player. */
const SAME_PLACE = 0.8;

export interface Candidate {
  readonly element: HTMLElement;
  readonly name: BackdropName;
  readonly picture: Box;
}

/** The one on top under all the points, or the video beneath it: players lay canvases and posters over theirs. */
export function backdropUnder(points: readonly Point[]): Candidate | undefined {
  const under = candidates().filter(({ picture }) => points.every((point) => contains(picture, point)));
  const [top] = under.toSorted(
    (one, other) => depthOf(one.element, points[0]) - depthOf(other.element, points[0]),
  );
  return under.find(({ name, element }) => name.tag === 'video' && isSamePlace(element, top.element)) ?? top;
}

/** Of its tag, the one with its id, or else the one that fills most of the viewport, or else the largest. */
export function backdropNamed({ tag, id }: BackdropName, viewport: Box): Candidate | undefined {
  const alike = candidates().filter(({ name }) => name.tag === tag);
  const [best] = alike.toSorted(
    ({ picture: one }, { picture: other }) =>
      sharedArea(other, viewport) - sharedArea(one, viewport) || areaOf(other) - areaOf(one),
  );
  return alike.find(({ name }) => id !== '' && name.id === id) ?? best;
}

/** Whether fullscreen leaves the element in view. */
export function isOnShow(element: Element): boolean {
  const front = fullscreenElement();
  for (let at: Node | null = element; at; at = at instanceof ShadowRoot ? at.host : at.parentNode) {
    if (at === (front ?? document)) return element.checkVisibility({ visibilityProperty: true });
    if (at instanceof Element && at.assignedSlot) at = at.assignedSlot;
  }
  return false;
}

function candidates(root: Document | ShadowRoot = document): Candidate[] {
  return [...root.querySelectorAll<HTMLElement>('*')].flatMap((element) => {
    if (element.shadowRoot) return candidates(element.shadowRoot);
    const tag = TAGS.find((each) => each === element.localName);
    const picture = tag && isOnShow(element) && pictureBox(element);
    return picture ? [{ element, picture, name: { tag, id: element.id } }] : [];
  });
}

/** How many elements lie above it. One that lets the pointer through counts as the lowest. */
function depthOf(element: Element, { x, y }: Point): number {
  const root = element.getRootNode();
  const depth = (root instanceof ShadowRoot ? root : document).elementsFromPoint(x, y).indexOf(element);
  return depth < 0 ? Number.MAX_SAFE_INTEGER : depth;
}

function isSamePlace(...elements: [Element, Element]): boolean {
  const [one, other] = elements.map((element) => element.getBoundingClientRect());
  return sharedArea(one, other) >= SAME_PLACE * Math.max(areaOf(one), areaOf(other));
}
