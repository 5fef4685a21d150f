import { decodePDFRawStream, PDFDocument, PDFName } from '@cantoo/pdf-lib';

const MM_PER_POINT = 25.4 / 72;

/**
 * Reads a deck back from a PDF's drawing operators. A card is a grey outline, and its symbols are the
 * objects that are drawn nearer to it than to any other. Lengths are in mm from the page's top left.
 */
export async function readSheets(bytes) {
  const pdf = await PDFDocument.load(bytes);
  return pdf.getPages().map((page) => {
    const { outlines, objects } = drawnOn(page);
    const cards = outlines.map((outline) => ({ ...outline, symbols: [] }));
    for (const object of objects) {
      const distances = cards.map(({ x, y }) => Math.hypot(x - object.x, y - object.y));
      cards[distances.indexOf(Math.min(...distances))]?.symbols.push(object);
    }
    return { width: page.getWidth() * MM_PER_POINT, height: page.getHeight() * MM_PER_POINT, cards };
  });
}

/** How many symbols each two cards share, as a count of pairs by that number. */
export function countMatches(cards) {
  const names = cards.map(({ symbols }) => symbols.map(({ name }) => name));
  const counts = {};
  names.forEach((card, at) => {
    for (const other of names.slice(at + 1)) {
      const shared = card.filter((name) => other.includes(name)).length;
      counts[shared] = (counts[shared] ?? 0) + 1;
    }
  });
  return counts;
}

export function jpegsIn(pdf) {
  const objects = pdf.context.enumerateIndirectObjects().map(([, object]) => object);
  return objects.filter(({ dict }) => dict?.get(PDFName.of('Filter')) === PDFName.of('DCTDecode'));
}

function drawnOn(page) {
  const text = Buffer.from(decodePDFRawStream(page.node.Contents()).decode()).toString('latin1');
  const stack = [[MM_PER_POINT, 0, 0, -MM_PER_POINT, 0, page.getHeight() * MM_PER_POINT]];
  const drawn = { outlines: [], objects: [] };
  const colours = {};
  for (const line of text.trim().split('\n')) {
    const operands = line.split(' ');
    const operator = operands.pop();
    const [a, b, , , x, y] = stack.at(-1);
    const origin = { x, y, turn: Math.atan2(b, a) };
    if (operator === 'q') stack.push(stack.at(-1));
    if (operator === 'Q') stack.pop();
    if (operator === 'cm') stack.push(times(stack.pop(), operands.map(Number)));
    if (operator === 'RG' || operator === 'rg') colours[operator] = hex(operands);
    if (operator === 'S' && colours.RG === '#8c8c8c') drawn.outlines.push(origin);
    // Every piece of art is a form that lies about the origin. A word takes the colour that was last set.
    if (operator === 'Do') drawn.objects.push({ ...origin, name: operands[0], colour: colours.rg });
  }
  return drawn;
}

function hex(channels) {
  return `#${channels
    .map((share) =>
      Math.round(share * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

function times([a, b, c, d, e, f], [A, B, C, D, E, F]) {
  return [a * A + c * B, b * A + d * B, a * C + c * D, b * C + d * D, a * E + c * F + e, b * E + d * F + f];
}
