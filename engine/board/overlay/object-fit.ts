// Where CSS draws a video's, canvas's or image's picture inside its element, which no browser API tells.
import type { Box } from '../position/geometry.ts';
import type { Size } from './boxes.ts';

/** The two properties as `getComputedStyle` gives them. */
export interface ObjectFit {
  readonly objectFit: string;
  readonly objectPosition: string;
}

/** A computed position is two of: `50%`, `-4px`, `calc(100% - 4px)`. */
const OFFSETS = /calc\([^)]*\)|\S+/g;
const TERMS = /(-?[\d.]+)(%|px)/g;

/** The whole picture, in the units of `content`. It may be cropped, and so reach outside. */
export function fittedBox(content: Box, natural: Size, { objectFit, objectPosition }: ObjectFit): Box {
  const scale = scaleOf(objectFit, content.width / natural.width, content.height / natural.height);
  if (scale === undefined) return content;
  const [width, height] = [natural.width * scale, natural.height * scale];
  const [across = '50%', down = '50%'] = objectPosition.match(OFFSETS) ?? [];
  return {
    x: content.x + offsetOf(across, content.width - width),
    y: content.y + offsetOf(down, content.height - height),
    width,
    height,
  };
}

/** Undefined if the picture is stretched to fill its element. */
function scaleOf(objectFit: string, across: number, down: number): number | undefined {
  const scales: Partial<Record<string, number>> = {
    contain: Math.min(across, down),
    cover: Math.max(across, down),
    none: 1,
    'scale-down': Math.min(across, down, 1),
  };
  return scales[objectFit];
}

function offsetOf(offset: string, room: number): number {
  const terms = [...offset.replaceAll(' ', '').matchAll(TERMS)];
  return terms.reduce((sum, [, amount, unit]) => sum + Number(amount) * (unit === '%' ? room / 100 : 1), 0);
}
