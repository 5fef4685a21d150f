import type { Box } from '../../../engine/board/position/geometry.ts';

interface ElementLayout {
  readonly style: CSSStyleDeclaration;
  /** What the border and padding leave of the element, measured from its corner. */
  readonly content: Box;
  /** Turns such a box into client coordinates, through any transform that scales, and any CSS zoom. */
  onScreen(box: Box): Box;
}

export function layoutOf(element: Element): ElementLayout {
  const style = getComputedStyle(element);
  const pixels = (property: string): number => Number.parseFloat(style.getPropertyValue(property));
  const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map(
    (side) => pixels(`border-${side}-width`) + pixels(`padding-${side}`),
  );
  const isOuter = style.boxSizing === 'border-box';
  const width = pixels('width') - (isOuter ? left + right : 0);
  const height = pixels('height') - (isOuter ? top + bottom : 0);
  const outer = element.getBoundingClientRect();
  const [across, down] = [outer.width / (left + width + right), outer.height / (top + height + bottom)];
  return {
    style,
    content: { x: left, y: top, width, height },
    onScreen: (box) => ({
      x: outer.x + box.x * across,
      y: outer.y + box.y * down,
      width: box.width * across,
      height: box.height * down,
    }),
  };
}
