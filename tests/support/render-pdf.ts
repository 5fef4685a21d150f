// Renders a PDF to pixels with pdf.js, which shares no code with the library that writes ours.
import { createCanvas, loadImage } from '@napi-rs/canvas';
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

export async function pixelsOf(png) {
  const image = await loadImage(Buffer.from(png));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const at = (x, y) => [...context.getImageData(x, y, 1, 1).data];
  return {
    width: image.width,
    height: image.height,
    at,
    data: context.getImageData(0, 0, image.width, image.height).data,
  };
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
    const span = (from, to, pixels) => [
      Math.max(0, Math.floor(from / step)),
      Math.min(pixels, Math.ceil(to / step - 0.5)),
    ];
    const { data, width: columns, height: rows } = this.pixels;
    const [[firstColumn, lastColumn], [firstRow, lastRow]] = [
      span(left, right, columns),
      span(top, bottom, rows),
    ];
    const colours = new Uint32Array(data.buffer, data.byteOffset, columns * rows);
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    // Most pixels have the colour of the one before, which spares the test.
    let [colour, passes] = [-1, false];
    for (let row = firstRow; row < lastRow; row++) {
      for (let column = firstColumn, at = row * columns + column; column < lastColumn; column++, at++) {
        if (colours[at] !== colour)
          [colour, passes] = [colours[at], test([...data.subarray(4 * at, 4 * at + 3)])];
        if (!passes) continue;
        box.left = Math.min(box.left, column * step);
        box.right = Math.max(box.right, (column + 1) * step);
        box.top = Math.min(box.top, row * step);
        box.bottom = (row + 1) * step;
      }
    }
    if (box.left === Infinity) return null;
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    return { ...box, width, height, x: box.left + width / 2, y: box.top + height / 2 };
  }
}
