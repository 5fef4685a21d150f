// Writes pages as a PDF. Each piece of art is stored once, for its largest use, and every page refers to it; so the
// file grows with the symbols, and hardly with the cards, the sets or the words' colours.

import { Duplex, PDFDocument, PDFName, type PDFRef, PrintScaling } from '@cantoo/pdf-lib';
import type { JobControl } from '../../../shared/job.ts';
import { type Artwork, artUses, type GetArtwork } from '../drawing.ts';
import type { PrintedPage } from '../pages/pages.ts';
import { short } from '../paths.ts';
import { MM_PER_INCH, type PrintProgress } from '../printable.ts';
import type { PrintSettings } from '../settings.ts';
import { drawingOperators, fillOperators, pathOperators, transform } from './operators.ts';

const POINTS_PER_MM = 72 / MM_PER_INCH;

const ROUND_PEN = '1 J\n1 j';

const DUPLEX = {
  none: Duplex.Simplex,
  'long-edge': Duplex.DuplexFlipLongEdge,
  'short-edge': Duplex.DuplexFlipShortEdge,
};

export async function makePdf(
  pages: readonly PrintedPage[],
  { title, backs }: Pick<PrintSettings, 'title' | 'backs'>,
  getArtwork: GetArtwork,
  { signal, report }: JobControl<PrintProgress> = {},
): Promise<Uint8Array> {
  // Without dates, the same deck gives the same bytes.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title);
  pdf.setCreator('Digspot');
  const preferences = pdf.catalog.getOrCreateViewerPreferences();
  preferences.setPrintScaling(PrintScaling.None);
  preferences.setDuplex(DUPLEX[pages.some(({ role }) => role === 'backs') ? backs : 'none']);

  const { context } = pdf;
  const objects = context.obj({});
  const resources = context.register(context.obj({ XObject: objects }));
  const uses = artUses(pages.flatMap(({ drawing }) => drawing));
  const drawArt = new Map<string, string>();
  for (const [key, use] of uses) {
    signal?.throwIfAborted();
    const name = PDFName.of(`X${drawArt.size}`);
    objects.set(name, await addArtwork(pdf, await getArtwork(use)));
    drawArt.set(key, `${name} Do`);
    report?.({ done: drawArt.size, total: uses.size });
  }

  for (const { size, trim, drawing } of pages) {
    const [width, height] = [points(size.width), points(size.height)];
    const page = pdf.addPage([width, height]);
    const inMillimetres = transform(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height);
    const contents = context.flateStream(
      `${inMillimetres}\n${ROUND_PEN}\n${drawingOperators(drawing, drawArt)}`,
    );
    page.node.set(PDFName.Contents, context.register(contents));
    page.node.set(PDFName.Resources, resources);
    if (!trim) continue;
    const bleed = points((size.width - trim.width) / 2);
    page.setBleedBox(0, 0, width, height);
    page.setTrimBox(bleed, bleed, points(trim.width), points(trim.height));
  }
  // The library's pauses rest on timers, which a hidden page slows to a crawl.
  return pdf.save({ objectsPerTick: Number.POSITIVE_INFINITY, useObjectStreams: false });
}

function points(mm: number): number {
  return short(mm * POINTS_PER_MM);
}

/** Stores a form that draws the artwork about the origin. */
async function addArtwork(pdf: PDFDocument, artwork: Artwork): Promise<PDFRef> {
  const { width, height } = artwork;
  const addForm = (operators: string, XObject: Record<string, PDFRef> = {}): PDFRef =>
    pdf.context.register(
      pdf.context.flateStream(operators, {
        Type: 'XObject',
        Subtype: 'Form',
        BBox: [0, 0, width, height],
        Matrix: [1, 0, 0, 1, -width / 2, -height / 2],
        Resources: { XObject },
      }),
    );
  if (artwork.kind === 'paths') return addForm(fillOperators(artwork.paths));

  const image = await (artwork.kind === 'png' ? pdf.embedPng(artwork.bytes) : pdf.embedJpg(artwork.bytes));
  // Embedding at once lets go of the decoded pixels.
  await image.embed();
  const clip = artwork.clip ? [pathOperators(artwork.clip), 'W*', 'n'] : [];
  return addForm([...clip, transform(width, 0, 0, -height, 0, height), '/Image Do'].join('\n'), {
    Image: image.ref,
  });
}
