import { makePdf, makeTestSheet, type PdfSupplies } from '../../engine/print/pdf/make-pdf.ts';
import type { PrintableDeck, PrintProgress } from '../../engine/print/printable.ts';
import type { PrintSettings } from '../../engine/print/settings.ts';
import { makeZip } from '../../engine/print/zip/make-zip.ts';
import type { Job } from '../../engine/shared/job.ts';
import type { Locale } from '../../engine/shared/settings.ts';
import type { DeckSymbol } from '../../engine/symbols/symbol.ts';
import { breathe } from '../compute/breathe.ts';
import { printArtwork } from '../pictures/artwork.ts';
import { createCardPainter } from '../print/card-painter.ts';
import { letter } from '../print/letter.ts';
import { sheetTexts } from '../print/sheet-texts.ts';

export interface PrintRequest {
  readonly deck: PrintableDeck;
  /** By symbol number. */
  readonly symbols: readonly DeckSymbol[];
  readonly settings: PrintSettings;
  readonly locale: Locale;
}

type PrintJob = Job<PrintRequest, Uint8Array, PrintProgress>;

const zip: PrintJob = ({ deck, symbols, settings }, control) =>
  makeZip(deck, settings, createCardPainter(deck, symbols, settings), control);

export const jobs = { pdf: pdfJob(makePdf), testSheet: pdfJob(makeTestSheet), zip };

function pdfJob(make: typeof makePdf): PrintJob {
  return ({ deck, symbols, settings, locale }, control) => {
    const supplies: PdfSupplies = {
      async artwork(symbol, pixels) {
        await breathe(control.signal);
        return printArtwork(symbols[symbol], pixels);
      },
      letter: (box) => letter(box, locale),
      texts: sheetTexts(deck, locale),
    };
    return make(deck, settings, supplies, control);
  };
}
