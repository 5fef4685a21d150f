import { makePdf, makeTestSheet, type PdfSupplies } from '../../../engine/cards/print/pdf/make-pdf.ts';
import type { PrintableDeck, PrintProgress } from '../../../engine/cards/print/printable.ts';
import type { PrintSettings } from '../../../engine/cards/print/settings.ts';
import { makeZip } from '../../../engine/cards/print/zip/make-zip.ts';
import type { DeckSymbol } from '../../../engine/cards/symbols/symbol.ts';
import type { Job } from '../../../engine/shared/job.ts';
import type { Locale } from '../../../engine/shared/settings.ts';
import { yieldToMessages } from '../../shared/compute/yield-to-messages.ts';
import { printArtwork } from '../pictures/artwork.ts';
import { createCardPainter } from '../print/card-painter.ts';
import { letter } from '../print/render-text.ts';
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
        await yieldToMessages(control.signal);
        return printArtwork(symbols[symbol], pixels);
      },
      letter: (box) => letter(box, locale),
      texts: sheetTexts(deck, locale),
    };
    return make(deck, settings, supplies, control);
  };
}
