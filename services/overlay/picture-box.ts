import type { Box } from '../../engine/board/geometry.ts';
import type { Size } from '../../engine/overlay/boxes.ts';
import { type Fit, fittedBox } from '../../engine/overlay/object-fit.ts';
import { pictureOf } from '../frames/page-source.ts';

/** Nothing can be seen inside a frame, so it is taken to show what nearly all streams are. */
const STREAM: Size = { width: 16, height: 9 };
const LETTERBOXED: Fit = { objectFit: 'contain', objectPosition: '50% 50%' };

/** The page has no size that lasts, so a board that lies on no picture is measured against this square. */
const PAGE_SIDE = 1000;

export function pageBox(): Box {
  return { x: -scrollX, y: -scrollY, width: PAGE_SIDE, height: PAGE_SIDE };
}

/** Where an element's whole picture lies, in client coordinates. Undefined if it shows none. */
export function pictureBox(element: HTMLElement): Box | undefined {
  const outer = element.getBoundingClientRect();
  const natural = pictureOf(element) ?? STREAM;
  if (outer.width * outer.height * natural.width * natural.height === 0) return undefined;
  const style = getComputedStyle(element);
  const { content, size } = layoutOf(style);
  const fitted = fittedBox(content, natural, natural === STREAM ? LETTERBOXED : style);
  // Styles know nothing of transforms and zoom.
  const [across, down] = [outer.width / size.width, outer.height / size.height];
  return {
    x: outer.x + fitted.x * across,
    y: outer.y + fitted.y * down,
    width: fitted.width * across,
    height: fitted.height * down,
  };
}

/** An element's outer size, and within that what its border and padding leave. */
function layoutOf(style: CSSStyleDeclaration): { content: Box; size: Size } {
  const pixels = (property: string): number => Number.parseFloat(style.getPropertyValue(property));
  const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map(
    (side) => pixels(`border-${side}-width`) + pixels(`padding-${side}`),
  );
  const isOuter = style.boxSizing === 'border-box';
  const width = pixels('width') - (isOuter ? left + right : 0);
  const height = pixels('height') - (isOuter ? top + bottom : 0);
  return {
    content: { x: left, y: top, width, height },
    size: { width: left + width + right, height: top + height + bottom },
  };
}
