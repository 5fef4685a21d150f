// Renders a PDF to pixels with pdf.js, which shares no code with the library that writes ours.
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Renders every page, or those numbered in `only`, from 1. */
export async function renderPdf(bytes, dpi = 100, only?) {
  // pdf.js takes the buffer for itself.
  const pdf = await getDocument({ data: new Uint8Array(bytes) }).promise;
  const pages = [];
  for (const number of only ?? Array.from({ length: pdf.numPages }, (_, index) => index + 1)) {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: dpi / 72 });
    const { canvas, context } = pdf.canvasFactory.create(
      Math.ceil(viewport.width),
      Math.ceil(viewport.height),
    );
    await page.render({ canvas, canvasContext: context, viewport }).promise;
    pages.push(new RenderedPage(context.getImageData(0, 0, canvas.width, canvas.height), viewport, dpi));
  }
  await pdf.destroy();
  return pages;
}

const isInk = (colour) => Math.min(...colour) < 235;

/** Lengths are in mm from the page's top left; `pixels` is its ImageData. */
class RenderedPage {
  constructor(pixels, viewport, dpi) {
    this.pixels = pixels;
    this.pixelsPerMm = dpi / 25.4;
    this.width = viewport.width / this.pixelsPerMm;
    this.height = viewport.height / this.pixelsPerMm;
  }

  /** Red, green and blue. */
  colourAt(x, y) {
    const at = 4 * (Math.floor(y * this.pixelsPerMm) * this.pixels.width + Math.floor(x * this.pixelsPerMm));
    const { data } = this.pixels;
    return [data[at], data[at + 1], data[at + 2]];
  }

  /** The box around the pixels whose colour passes `test`, within `region`; null if there are none. */
  inkBox({ left = 0, top = 0, right = this.width, bottom = this.height } = {}, test = isInk) {
    const step = 1 / this.pixelsPerMm;
    const first = (edge) => (Math.floor(edge / step) + 0.5) * step;
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let y = first(top); y < bottom; y += step) {
      for (let x = first(left); x < right; x += step) {
        if (!test(this.colourAt(x, y))) continue;
        box.left = Math.min(box.left, x - step / 2);
        box.right = Math.max(box.right, x + step / 2);
        box.top = Math.min(box.top, y - step / 2);
        box.bottom = y + step / 2;
      }
    }
    if (box.left === Infinity) return null;
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    return { ...box, width, height, x: box.left + width / 2, y: box.top + height / 2 };
  }
}
