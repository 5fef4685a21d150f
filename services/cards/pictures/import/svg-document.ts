// Reads an SVG's markup. A parsed document has no window, so nothing in it runs or loads, and it is never
// attached to one.
import { inspectPicture, isMarkup, unknownPicture } from '../../../../engine/cards/pictures/inspect.ts';
import type { PixelSize } from '../../../../engine/cards/pictures/pixels.ts';
import { decodeText } from '../../../../engine/shared/decode-text.ts';
import { DigspotError, type Fault, toFault } from '../../../../engine/shared/errors.ts';
import { checkLimit } from '../../../../engine/shared/limits.ts';

const NAMESPACES = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };
const UNDECLARED = 'urn:undeclared:';
/** Counted with every copy that `<use>` makes: a few nested ones can ask for billions. */
const MOST_ELEMENTS = 100_000;
const PIXELS_PER_UNIT = new Map(
  Object.entries({ '': 1, px: 1, pt: 96 / 72, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 }),
);

export interface SvgDocument {
  readonly root: Element;
  /** What was mended, or will not show. */
  readonly warnings: Fault[];
}

/** An SVG that is within the limits. */
export async function readSvg(bytes: Uint8Array): Promise<SvgDocument> {
  const root = parse(bytes);
  checkLimit('pictureMegapixels', (await embeddedPixels(root)) / 1e6, 'picture');
  return { root, warnings: warningsOf(root).map(toFault) };
}

function warningsOf(root: Element): DigspotError[] {
  const all = (selector: string): Element[] => [...root.querySelectorAll(selector)];
  const prefix = [...root.attributes].find(({ value }) => value.startsWith(UNDECLARED))?.localName;
  return [
    all('flowRoot').some(({ textContent }) => textContent?.trim()) &&
      new DigspotError('svg-flowed-text', 'picture: browsers do not draw flowed text'),
    all('image').some((image) => /^\s*(?!data:)\S/i.test(linkOf(image))) &&
      new DigspotError('svg-linked-picture', 'picture: it links to a picture that it does not hold'),
    prefix !== undefined &&
      new DigspotError('svg-prefix', `picture: the prefix ${prefix} is not declared`, { prefix }),
  ].filter((warning) => warning !== false);
}

function parse(bytes: Uint8Array): Element {
  const text = decodeText(bytes).text.trimStart();
  if (!/<(\w+:)?svg[\s>]/.test(text) || /^<(!doctype )?html/i.test(text)) throw unknownPicture();
  const markup = inLightMode(withNamespaces(text));
  const parsed = new DOMParser().parseFromString(markup, 'image/svg+xml');
  const root = parsed.documentElement;
  const error = parsed.querySelector('parsererror');
  if (error || root.localName !== 'svg') {
    // Chromium puts the parser's words in a div, and Firefox on the first line.
    const [cause] = ((error?.querySelector('div') ?? error)?.textContent ?? `<${root.localName}>`).split(
      '\n',
    );
    throw new DigspotError('svg-damaged', `picture: the SVG is damaged: ${cause}`, { cause });
  }
  if (countDrawn(root) > MOST_ELEMENTS) {
    const message = `picture: draws more than the limit of ${MOST_ELEMENTS} elements`;
    throw new DigspotError('svg-too-complex', message, { most: MOST_ELEMENTS });
  }
  return root;
}

/** An SVG copied out of a web page declares none, and one tidied by hand may have lost its editor's. */
function withNamespaces(markup: string): string {
  const used = Array.from(
    markup.matchAll(/<([a-z][\w-]*):[a-z]|\s([a-z][\w-]*):[\w-]+=["']/gi),
    (found) => found[1] ?? found[2],
  );
  const undeclared = [...new Set(used)]
    .filter((prefix) => !/^xml(ns)?$/.test(prefix) && !markup.includes(`xmlns:${prefix}`))
    .map((prefix) => [`xmlns:${prefix}`, UNDECLARED + prefix]);
  return markup.replace(/<svg(?=[\s>])([^>]*)/, (_, attributes: string) => {
    const missing = Object.entries({ ...Object.fromEntries(undeclared), ...NAMESPACES }).filter(
      ([name]) => !new RegExp(`${name}\\s*=`).test(attributes),
    );
    return `<svg${missing.map(([name, uri]) => ` ${name}="${uri}"`).join('')}${attributes}`;
  });
}

/** An image follows the browser's dark mode, but paper is light. */
function inLightMode(markup: string): string {
  return markup
    .replace(/prefers-color-scheme\s*:\s*dark/gi, 'max-width:0')
    .replace(/prefers-color-scheme\s*:\s*light/gi, 'min-width:0')
    .replace(/color-scheme\s*:[a-z ]+/gi, 'color-scheme:only light');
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
    if (bytes) pixels += await pixelsOf(bytes).catch(unlessOverLimit);
  }
  return pixels;
}

async function pixelsOf(picture: Uint8Array): Promise<number> {
  if (isMarkup(picture)) return embeddedPixels(parse(picture));
  const { width, height } = inspectPicture(picture);
  return width * height;
}

/** The browser passes over a picture that it cannot read. */
function unlessOverLimit(error: unknown): number {
  if (['over-limit', 'svg-too-complex'].includes(toFault(error).code)) throw error;
  return 0;
}

/** Undefined for a link to anywhere else, and for data that the browser would pass over too. */
async function embeddedBytes(link: string): Promise<Uint8Array | undefined> {
  if (!/^\s*data:/i.test(link)) return undefined;
  const response = await fetch(link).catch(() => undefined);
  return response && new Uint8Array(await response.arrayBuffer());
}

/** The SVG's proportions, if it states them. One with a size but no view box gets one, so that it can be scaled. */
export function declaredSize(root: Element): PixelSize | undefined {
  const isSize = ({ width, height }: PixelSize): boolean =>
    width > 0 && height > 0 && width * height < Infinity;
  const [, , width, height] = (root.getAttribute('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const [view, page] = [
    { width, height },
    { width: lengthOf(root, 'width'), height: lengthOf(root, 'height') },
  ];
  if (!isSize(view) && isSize(page)) root.setAttribute('viewBox', `0 0 ${page.width} ${page.height}`);
  // Only if it is stretched or sliced does the page's shape change the picture.
  const isReshaped = /none|slice/.test(root.getAttribute('preserveAspectRatio') ?? '');
  return (isReshaped ? [page, view] : [view, page]).find(isSize);
}

function lengthOf(root: Element, name: string): number {
  const [, number, unit] = /^\s*([\d.]+)(\S*)\s*$/.exec(root.getAttribute(name) ?? '') ?? [];
  return Number(number) * (PIXELS_PER_UNIT.get(unit) ?? Number.NaN);
}
