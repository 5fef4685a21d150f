import { areaOf, type Size } from '../../../engine/board/overlay/boxes.ts';
import { fittedBox, type ObjectFit } from '../../../engine/board/overlay/object-fit.ts';
import type { Box } from '../../../engine/board/position/geometry.ts';
import type { SourceImage } from '../reading/cut-out-board.ts';
import { boxInTab } from './inner-frames.ts';
import { isKind } from './is-kind.ts';
import { layoutOf } from './layout-of.ts';

/** Nothing can be seen inside another origin's frame, so it is taken to show what nearly all streams are. */
const STREAM: Size = { width: 16, height: 9 };
const LETTERBOXED: ObjectFit = { objectFit: 'contain', objectPosition: '50% 50%' };

/** The page has no size that lasts, so a board that lies on no picture is measured against this square. */
const PAGE_SIDE = 1000;

export function pageBox(): Box {
  return { x: -scrollX, y: -scrollY, width: PAGE_SIDE, height: PAGE_SIDE };
}

/** Where an element's whole picture lies in the tab. Undefined if it shows none. */
export function pictureBox(element: Element): Box | undefined {
  const natural = sourceImageOf(element) ?? STREAM;
  const { style, content, onScreen } = layoutOf(element);
  const fitted = fittedBox(content, natural, natural === STREAM ? LETTERBOXED : style);
  const box = boxInTab(element.ownerDocument.defaultView, onScreen(fitted));
  return areaOf(natural) > 0 && areaOf(box) > 0 ? box : undefined;
}

export function sourceImageOf(image: Element | undefined): SourceImage | undefined {
  if (isKind(image, 'video')) return { image, width: image.videoWidth, height: image.videoHeight };
  if (isKind(image, 'canvas')) return { image, width: image.width, height: image.height };
  if (isKind(image, 'img')) return { image, width: image.naturalWidth, height: image.naturalHeight };
  return undefined;
}
