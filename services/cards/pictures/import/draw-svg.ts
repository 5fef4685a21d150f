// Draws an SVG through `<img>`, where browsers run none of its scripts and load nothing that it links to.
import { damagedPicture } from '../../../../engine/cards/pictures/inspect.ts';
import {
  inkBox,
  longerSide,
  type PixelBox,
  type PixelSize,
  padBox,
  sizeWithSide,
} from '../../../../engine/cards/pictures/pixels.ts';
import { keepWhole } from '../../../../engine/cards/pictures/treatment.ts';
import type { Fault } from '../../../../engine/shared/errors.ts';
import { bytesOf } from '../canvas.ts';
import { declaredSize, readSvg } from './svg-document.ts';

const LONGEST_SIDE = 1536;
/** An SVG that states no size is looked for in these views, the wider only if the ink leaves the narrower. */
const SEARCH_SPANS = [512, 8192, 131_072];
const SEARCH_SIDE = 768;
/** In pixels of the search, for ink too faint to be found there. */
const SEARCH_SLACK = 2;

/** A drawing that spans less of its page than this is drawn again, alone, with this share as its margin. */
const LEAST_SPAN = 0.8;
const MARGIN = 0.03;

export async function svgToPng(svg: Blob): Promise<{ png: Blob; warnings: Fault[] }> {
  const { root, warnings } = await readSvg(await bytesOf(svg));
  const size = declaredSize(root);
  const page = await (size
    ? draw(root, size, LONGEST_SIDE)
    : drawView(root, await searchView(root), LONGEST_SIDE));
  const { box } = keepWhole(page.getImageData(0, 0, page.canvas.width, page.canvas.height));
  const close = padBox(box, SEARCH_SLACK + longerSide(box) * MARGIN);
  const isSmall = longerSide(box) < LONGEST_SIDE * LEAST_SPAN;
  const { canvas } = isSmall ? await drawView(wrapped(root), close, LONGEST_SIDE) : page;
  // `toBlob` waits for idle time, which a busy or hidden document may not get for a second.
  return { png: await (await fetch(canvas.toDataURL())).blob(), warnings };
}

/** Another view box on the SVG itself would change its lengths that are percentages. */
function wrapped(root: Element): Element {
  const outer = root.ownerDocument.createElementNS(root.namespaceURI, 'svg');
  outer.append(root.cloneNode(true));
  return outer;
}

async function searchView(root: Element): Promise<PixelBox> {
  let view = { x: 0, y: 0, width: 1, height: 1 };
  for (const span of SEARCH_SPANS) {
    const start = -span / 2;
    const context = await drawView(root, { x: start, y: start, width: span, height: span }, SEARCH_SIDE);
    const ink = inkBox(context.getImageData(0, 0, SEARCH_SIDE, SEARCH_SIDE));
    if (!ink) continue;
    const unit = span / SEARCH_SIDE;
    const [x, y] = [ink.x, ink.y].map((pixel) => start + (pixel - SEARCH_SLACK) * unit);
    const [width, height] = [ink.width, ink.height].map((pixels) => (pixels + 2 * SEARCH_SLACK) * unit);
    view = { x, y, width, height };
    if (Math.min(x, y) > start && Math.max(x + width, y + height) < -start) break;
  }
  return view;
}

function drawView(root: Element, view: PixelBox, side: number): Promise<CanvasRenderingContext2D> {
  root.setAttribute('viewBox', [view.x, view.y, view.width, view.height].join(' '));
  return draw(root, view, side);
}

async function draw(root: Element, proportions: PixelSize, side: number): Promise<CanvasRenderingContext2D> {
  const { width, height } = sizeWithSide(proportions, side);
  root.setAttribute('width', `${width}`);
  root.setAttribute('height', `${height}`);
  const image = await loadImage(new XMLSerializer().serializeToString(root));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no canvas to draw on');
  context.drawImage(image, 0, 0, width, height);
  return context;
}

/** From a data URL, since one with a `<foreignObject>` would taint the canvas if it came from a blob URL. */
function loadImage(markup: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    // `decode()` can hang in a hidden document.
    image.onload = () => resolve(image);
    image.onerror = () => reject(damagedPicture());
    image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(markup)}`;
  });
}
