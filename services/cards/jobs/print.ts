import { printTexts } from '../../../components/cards/print/print-texts.ts';
import { createMeasure } from '../../../components/cards/print/typeface.ts';
import type { ExportKind } from '../../../engine/cards/document/export.ts';
import type { GetArtwork } from '../../../engine/cards/print/drawing.ts';
import type { PrintDesign } from '../../../engine/cards/print/faces/print-design.ts';
import {
  deckPages,
  type PrintedPage,
  testPages,
  wordListPages,
  worksheetPages,
} from '../../../engine/cards/print/pages/pages.ts';
import { makePdf } from '../../../engine/cards/print/pdf/make-pdf.ts';
import type { PrintableDeck, PrintProgress } from '../../../engine/cards/print/printable.ts';
import { appliedSettings, type PrintSettings } from '../../../engine/cards/print/settings.ts';
import { cricutFiles, silhouetteFiles } from '../../../engine/cards/print/zip/machine-files.ts';
import { pngFiles } from '../../../engine/cards/print/zip/png-files.ts';
import { svgFiles } from '../../../engine/cards/print/zip/svg-files.ts';
import { type FileToZip, writeZip } from '../../../engine/cards/print/zip/write-zip.ts';
import type { Drawable } from '../../../engine/cards/symbols/symbol.ts';
import type { Job, JobControl } from '../../../engine/shared/job.ts';
import type { Locale } from '../../../engine/shared/settings.ts';
import { yieldToMessages } from '../../shared/compute/yield-to-messages.ts';
import { stickerOf } from '../pictures/artwork/artwork.ts';
import { createArtwork, madeOnce } from '../print/artwork.ts';
import { pngPainter } from '../print/paint-drawing.ts';
import { openScratch } from '../print/scratch.ts';

interface PrintRequest {
  readonly deck: PrintableDeck;
  /** By side. */
  readonly drawables: readonly Drawable[];
  readonly settings: PrintSettings;
  readonly locale: Locale;
  /** The folder that a zip is written in. The caller removes it. */
  readonly scratchName: string;
}

type PrintJob = Job<PrintRequest, Blob, PrintProgress>;
type Control = JobControl<PrintProgress>;

const PRINT_DPI = 300;

export const jobs: Record<ExportKind, PrintJob> = {
  pdf: pdfJob(deckPages),
  servicePdf: pdfJob(deckPages),
  testSheet: pdfJob(testPages),
  worksheet: pdfJob(worksheetPages),
  wordList: pdfJob(wordListPages),
  svg: zipJob(() => PRINT_DPI, svgFiles),
  zip: pngJob(pngFiles),
  cricut: pngJob(cricutFiles),
  silhouette: pngJob(silhouetteFiles),
};

function pngJob(filesOf: typeof pngFiles): PrintJob {
  return zipJob(
    ({ dpi }) => dpi,
    (design, artwork, control) => filesOf(design, pngPainter(artwork, design.settings.dpi), control),
  );
}

function pdfJob(pagesOf: (design: PrintDesign) => PrintedPage[]): PrintJob {
  return async (asked, control) => {
    const request = await withStickers(asked, control);
    const design = await printDesignOf(request);
    const about = { title: design.texts.title, backs: design.settings.backs };
    const bytes = await makePdf(pagesOf(design), about, artworkOf(request, PRINT_DPI, control), control);
    return new Blob([bytes.slice()]);
  };
}

function zipJob(
  dpiOf: (settings: PrintSettings) => number,
  filesOf: (design: PrintDesign, artwork: GetArtwork, control: Control) => AsyncIterable<FileToZip>,
): PrintJob {
  return async (asked, control) => {
    const request = await withStickers(asked, control);
    const scratch = await openScratch(request.scratchName);
    const artwork = madeOnce(artworkOf(request, dpiOf(request.settings), control), scratch);
    const design = await printDesignOf(request);
    return scratch.write((append) => writeZip(filesOf(design, artwork, control), append));
  };
}

async function withStickers(request: PrintRequest, { signal }: Control): Promise<PrintRequest> {
  const sides = [...request.deck.sides];
  for (const [side, drawable] of request.drawables.entries()) {
    await yieldToMessages(signal);
    sides[side] = { ...sides[side], sticker: await stickerOf(drawable) };
  }
  return { ...request, deck: { ...request.deck, sides } };
}

async function printDesignOf({ deck, settings: chosen, locale }: PrintRequest): Promise<PrintDesign> {
  const settings = appliedSettings(chosen);
  const texts = printTexts(deck, settings, locale);
  return { deck, settings, texts, measure: await createMeasure({ typeface: deck.typeface, locale }) };
}

function artworkOf(
  { deck, drawables, settings, locale }: PrintRequest,
  dpi: number,
  { signal }: Control,
): GetArtwork {
  const lettering = { typeface: deck.typeface, locale };
  const getArtwork = createArtwork(
    { drawables, sides: deck.sides, card: deck.card, settings, lettering },
    dpi,
  );
  return async (use) => {
    await yieldToMessages(signal);
    return getArtwork(use);
  };
}
