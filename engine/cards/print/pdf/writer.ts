import {
  concatTransformationMatrix,
  Duplex,
  drawObject,
  type PDFDict,
  PDFDocument,
  PDFName,
  type PDFRef,
  PrintScaling,
} from '@cantoo/pdf-lib';
import { MM_PER_INCH } from '../printable.ts';
import type { PrintSettings } from '../settings.ts';
import type { Dimensions } from '../sheet-grid.ts';
import { type Drawing, image, isolated } from './drawing.ts';

const POINTS_PER_MM = 72 / MM_PER_INCH;

const DUPLEX = {
  none: Duplex.Simplex,
  'long-edge': Duplex.DuplexFlipLongEdge,
  'short-edge': Duplex.DuplexFlipShortEdge,
};

/** A PDF in the making. All pages share one table of artwork, so that each piece is stored once. */
export class PdfWriter {
  readonly #pdf: PDFDocument;
  readonly #objects: PDFDict;
  readonly #resources: PDFRef;

  static async create(title: string, backs: PrintSettings['backs']): Promise<PdfWriter> {
    // Without dates, the same deck gives the same bytes.
    const pdf = await PDFDocument.create({ updateMetadata: false });
    if (title !== '') pdf.setTitle(title);
    pdf.setCreator('Digspot');
    const preferences = pdf.catalog.getOrCreateViewerPreferences();
    preferences.setPrintScaling(PrintScaling.None);
    preferences.setDuplex(DUPLEX[backs]);
    return new PdfWriter(pdf);
  }

  private constructor(pdf: PDFDocument) {
    this.#pdf = pdf;
    this.#objects = pdf.context.obj({});
    this.#resources = pdf.context.register(pdf.context.obj({ XObject: this.#objects }));
  }

  /** Stores an image, and returns what draws it at `size` about the origin. */
  async addImage(format: 'png' | 'jpeg', bytes: Uint8Array, size: Dimensions): Promise<Drawing> {
    const stored = await (format === 'png' ? this.#pdf.embedPng(bytes) : this.#pdf.embedJpg(bytes));
    // Embedding at once lets go of the decoded pixels.
    await stored.embed();
    return image(this.#name(stored.ref), size);
  }

  /** Stores paths that lie from 0 to `side` on both axes, and returns what draws them about the origin. */
  addPaths(paths: Drawing, side: number): Drawing {
    const { context } = this.#pdf;
    const form = context.formXObject([...paths], {
      BBox: [0, 0, side, side],
      Matrix: [1, 0, 0, 1, -side / 2, -side / 2],
      Resources: {},
    });
    return [drawObject(this.#name(context.register(form)))];
  }

  addPage(paper: Dimensions, drawing: Drawing): void {
    const [width, height] = [paper.width, paper.height].map((mm) => Number((mm * POINTS_PER_MM).toFixed(3)));
    const page = this.#pdf.addPage([width, height]);
    const inMillimetres = concatTransformationMatrix(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height);
    const { context } = this.#pdf;
    const contents = context.contentStream([...isolated([inMillimetres, ...drawing])]);
    page.node.set(PDFName.Contents, context.register(contents));
    page.node.set(PDFName.Resources, this.#resources);
  }

  save(): Promise<Uint8Array> {
    // The library's pauses rest on timers, which a hidden page slows to a crawl.
    return this.#pdf.save({ objectsPerTick: Number.POSITIVE_INFINITY, useObjectStreams: false });
  }

  #name(object: PDFRef): PDFName {
    const name = PDFName.of(`X${object.objectNumber}`);
    this.#objects.set(name, object);
    return name;
  }
}
