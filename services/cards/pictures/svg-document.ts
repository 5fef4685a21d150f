// Reads an SVG's markup. A parsed document has no window, so nothing in it runs or loads, and it is never
// attached to one.
import {
  damagedPicture,
  decodeMarkup,
  inspectPicture,
  isPicture,
} from '../../../engine/cards/pictures/inspect.ts';
import type { PixelBox } from '../../../engine/cards/pictures/pixels.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { checkLimit } from '../../../engine/shared/limits.ts';

const NAMESPACES = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };
/** Counted with every copy that `<use>` makes: a few nested ones can ask for billions. */
const MOST_ELEMENTS = 100_000;
const PIXELS_PER_UNIT = new Map(
  Object.entries({ '': 1, px: 1, pt: 96 / 72, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 }),
);

/** The root element of an SVG that is within the limits. */
export async function readSvg(bytes: Uint8Array): Promise<Element> {
  const root = parse(bytes);
  checkLimit('pictureMegapixels', (await embeddedPixels(root)) / 1e6, 'picture');
  return root;
}

function parse(bytes: Uint8Array): Element {
  const markup = withNamespaces(decodeMarkup(bytes).trimStart());
  const parsed = new DOMParser().parseFromString(markup, 'image/svg+xml');
  const root = parsed.documentElement;
  if (root.localName !== 'svg' || parsed.querySelector('parsererror')) throw damagedPicture();
  if (countDrawn(root) > MOST_ELEMENTS) {
    const message = `picture: draws more than the limit of ${MOST_ELEMENTS} elements`;
    throw new DigspotError('svg-too-complex', message, { most: MOST_ELEMENTS });
  }
  return root;
}

/** An SVG copied out of a web page has none. */
function withNamespaces(markup: string): string {
  return markup.replace(/<svg(?=[\s>])([^>]*)/, (_, attributes: string) => {
    const missing = Object.entries(NAMESPACES).filter(
      ([name]) => !new RegExp(`${name}\\s*=`).test(attributes),
    );
    return `<svg${missing.map(([name, uri]) => ` ${name}="${uri}"`).join('')}${attributes}`;
  });
}

function linkOf(element: Element): string {
  return element.getAttribute('href') ?? element.getAttributeNS(NAMESPACES['xmlns:xlink'], 'href') ?? '';
}

function countDrawn(root: Element): number {
  const counts = new Map<Element, number>();
  const count = (element: Element): number => {
    const known = counts.get(element);
    if (known !== undefined) return known;
    // A reference that leads back here draws nothing.
    counts.set(element, 0);
    const target = element.localName === 'use' && root.ownerDocument.getElementById(linkOf(element).slice(1));
    const parts = target ? [target] : [...element.children];
    const total = parts.reduce((sum, part) => sum + count(part), 1);
    counts.set(element, total);
    return total;
  };
  return count(root);
}

/** Pictures inside the SVG, and inside those, are decoded with it: together they meet one picture's limit. */
async function embeddedPixels(root: Element): Promise<number> {
  let pixels = 0;
  for (const link of Array.from(root.querySelectorAll('image, feImage'), linkOf)) {
    const bytes = await embeddedBytes(link);
    if (!bytes || !isPicture(bytes)) continue;
    const embedded = inspectPicture(bytes);
    pixels +=
      embedded.format === 'svg' ? await embeddedPixels(parse(bytes)) : embedded.width * embedded.height;
  }
  return pixels;
}

/** Undefined for a link to anywhere else, and for data that the browser would pass over too. */
async function embeddedBytes(link: string): Promise<Uint8Array | undefined> {
  if (!/^\s*data:/i.test(link)) return undefined;
  const response = await fetch(link).catch(() => undefined);
  return response && new Uint8Array(await response.arrayBuffer());
}

/** The part of its plane that the SVG says to show, if it says so. */
export function declaredView(root: Element): PixelBox | undefined {
  const [x, y, ...sides] = (root.getAttribute('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const views = [
    { x, y, width: sides[0], height: sides[1] },
    { x: 0, y: 0, width: lengthOf(root, 'width'), height: lengthOf(root, 'height') },
  ];
  return views.find(
    (view) => Object.values(view).every(Number.isFinite) && view.width > 0 && view.height > 0,
  );
}

function lengthOf(root: Element, name: string): number {
  const [, number, unit] = /^\s*([\d.]+)(\S*)\s*$/.exec(root.getAttribute(name) ?? '') ?? [];
  return Number(number) * (PIXELS_PER_UNIT.get(unit) ?? Number.NaN);
}
