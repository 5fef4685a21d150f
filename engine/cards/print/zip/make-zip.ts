import { strToU8, type Zippable, zipSync } from 'fflate';
import { DigspotError } from '../../../shared/errors.ts';
import type { JobControl } from '../../../shared/job.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import type { PlacedSymbol } from '../../layout/layout.ts';
import { type CardShape, cardBox, grownCard } from '../../layout/outline.ts';
import { MM_PER_INCH, type PrintableDeck, type PrintProgress } from '../printable.ts';
import type { PrintSettings } from '../settings.ts';
import type { Dimensions } from '../sheet-grid.ts';
import { withDensity } from './png-density.ts';
import { cardFileName, cardsTable, matchesTable } from './tables.ts';

/** Paints a card in the middle of a PNG of `size` pixels. */
export type PaintCard = (card: readonly PlacedSymbol[], size: Dimensions) => Promise<Uint8Array>;

const FORMAT = { format: 'digspot-cards', version: 1 };
const MOST_MEGAPIXELS = 50;
const MOST_MEGABYTES = 500;

/** One PNG a card, and tables of the cards and their matches. See docs/formats/exports.md. */
export async function makeZip(
  deck: PrintableDeck,
  { dpi, bleed }: PrintSettings,
  paintCard: PaintCard,
  { signal, report }: JobControl<PrintProgress> = {},
): Promise<Uint8Array> {
  const size = pictureSize(grownCard(deck.card, bleed), dpi);
  if (size.width * size.height > MOST_MEGAPIXELS * 1e6) throw tooLarge(dpi);
  const total = deck.cards.length;
  const files: Zippable = {};
  let bytes = 0;
  for (const [index, card] of deck.cards.entries()) {
    signal?.throwIfAborted();
    const png = withDensity(await paintCard(card, size), dpi);
    bytes += png.length;
    // The cards so far foretell the rest, so a hopeless export stops at its first.
    if ((bytes / (index + 1)) * total > MOST_MEGABYTES * MEGABYTE) throw tooLarge(dpi);
    files[cardFileName(index, total)] = [png, { level: 0 }];
    report?.({ done: index + 1, total });
  }
  const about = { ...FORMAT, title: deck.title, kind: deck.kind, card: deck.card, bleed, dpi };
  files['cards.csv'] = strToU8(cardsTable(deck));
  files['matches.csv'] = strToU8(matchesTable(deck));
  files['about.json'] = strToU8(JSON.stringify(about, null, 2));
  return zipSync(files);
}

function pictureSize(card: CardShape, dpi: number): Dimensions {
  const { width, height } = cardBox(card);
  const pixels = (mm: number) => Math.round((mm / MM_PER_INCH) * dpi);
  return { width: pixels(width), height: pixels(height) };
}

function tooLarge(dpi: number): DigspotError {
  const limits = `${MOST_MEGAPIXELS} megapixels a card or ${MOST_MEGABYTES} MB in all`;
  const details = { dpi, megapixels: MOST_MEGAPIXELS, megabytes: MOST_MEGABYTES };
  return new DigspotError('pictures-too-large', `dpi: at ${dpi} the pictures would pass ${limits}`, details);
}
