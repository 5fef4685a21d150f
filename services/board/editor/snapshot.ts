const LONG_SIDE = 1200;
const PADDING = 48;
const CAPTION_SIZE = 30;
const CAPTION_LINE = 42;

/** A drawing shown as an image sees no style sheet, so these are written into it. */
const DRAWING_STYLE =
  /^(fill|stroke|font-(family|size|weight|style|variant-numeric)|stop-|text-anchor|dominant-baseline|paint-order|vector-effect|letter-spacing|opacity|display|visibility|color$|filter|transform|translate|scale|rotate)/;

/** A PNG of the drawing as it looks now, on the page's colour, above some lines of text. */
export async function snapshot(drawing: SVGSVGElement, caption: readonly string[]): Promise<Blob> {
  const box = drawing.viewBox.baseVal;
  const scale = LONG_SIDE / Math.max(box.width, box.height);
  const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
  const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
  const image = await imageOf(drawing, width, height);
  const canvas = new OffscreenCanvas(
    LONG_SIDE + 2 * PADDING,
    height + 2 * PADDING + caption.length * CAPTION_LINE,
  );
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No canvas could be made');
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, (canvas.width - width) / 2, PADDING);
  context.fillStyle = color;
  context.textAlign = 'center';
  for (const [line, text] of caption.entries()) {
    context.font = `${line === 0 ? 'bold' : 'normal'} ${CAPTION_SIZE}px ${fontFamily}`;
    context.fillText(text, canvas.width / 2, PADDING + height + (line + 1.25) * CAPTION_LINE, LONG_SIDE);
  }
  return canvas.convertToBlob({ type: 'image/png' });
}

async function imageOf(drawing: SVGSVGElement, width: number, height: number): Promise<HTMLImageElement> {
  const copy = document.importNode(drawing, true);
  const originals = [drawing, ...drawing.querySelectorAll('*')];
  const properties = [...getComputedStyle(drawing)].filter((name) => DRAWING_STYLE.test(name));
  for (const [index, element] of [copy, ...copy.querySelectorAll('*')].entries()) {
    const style = getComputedStyle(originals[index]);
    // A transform that comes from an attribute may be computed as none, which would undo it.
    const kept = properties.filter((name) => name !== 'transform' || style.transform !== 'none');
    element.setAttribute('style', kept.map((name) => `${name}:${style.getPropertyValue(name)}`).join(';'));
  }
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}
