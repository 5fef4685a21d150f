// The files of the PNG zip, made one at a time. See docs/programming/formats/exports.md.

import { DigspotError } from '../../../shared/errors.ts';
import type { JobControl } from '../../../shared/job.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import { WHITE } from '../colours.ts';
import type { Dimensions, Drawing } from '../drawing.ts';
import { bleedBox, ground, type PrintDesign } from '../faces/print-design.ts';
import { type PrintedCard, printedCards } from '../faces/printed-cards.ts';
import { MM_PER_INCH, PILE_LETTERS, type PrintProgress } from '../printable.ts';
import { cardFileName, cardsTable, matchesTable } from './tables.ts';
import { type FileToZip, fileNumber, MOST_MEGABYTES } from './write-zip.ts';

/** Gets ready to paint any part of `all`. What it returns paints a drawing in the middle of a PNG of `size` pixels. */
export type CreatePainter = (
  all: Drawing,
  size: Dimensions,
) => (drawing: Drawing) => AsyncIterable<Uint8Array>;

const FORMAT = { format: 'digspot-cards', version: 2 };
const MOST_MEGAPIXELS = 50;

export async function* pngFiles(
  design: PrintDesign,
  createPainter: CreatePainter,
  { signal, report }: JobControl<PrintProgress> = {},
): AsyncGenerator<FileToZip> {
  const { deck, settings } = design;
  const { dpi, bleed, safeMargin, cornerRadius, sets } = settings;
  const box = bleedBox(deck.card, settings);
  const [width, height] = [box.width, box.height].map((mm) => Math.round((mm / MM_PER_INCH) * dpi));
  if (width * height > MOST_MEGAPIXELS * 1e6) throw tooLarge(dpi);

  const faces = facesByFile(design);
  const paint = createPainter([...faces.values()].flat(), { width, height });
  const paper = ground(design, WHITE);
  let [done, bytes] = [0, 0];
  async function* counted(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const piece of pieces) {
      signal?.throwIfAborted();
      bytes += piece.length;
      yield piece;
    }
  }
  for (const [name, face] of faces) {
    yield [name, counted(paint([paper, ...face]))];
    // The cards so far foretell the rest, so a hopeless export stops at its first.
    if ((bytes / ++done) * faces.size > MOST_MEGABYTES * MEGABYTE) throw tooLarge(dpi);
    report?.({ done, total: faces.size });
  }
  const title = settings.title.trim() || deck.name;
  const about = {
    ...FORMAT,
    title,
    kind: deck.kind,
    card: deck.card,
    bleed,
    dpi,
    safeMargin,
    cornerRadius,
    sets,
  };
  yield ['cards.csv', cardsTable(deck)];
  yield ['matches.csv', matchesTable(deck)];
  yield ['about.json', JSON.stringify({ ...about, piles: deck.piles ? 2 : 1 }, null, 2)];
}

function facesByFile(design: PrintDesign): Map<string, Drawing> {
  const cards = printedCards(design);
  const folder = ({ set }: PrintedCard): string => (set === 0 ? '' : `set-${set + 1}/`);
  // Each role's last card tells how many digits its numbers need.
  const counts = new Map(cards.map(({ role, number }) => [role, number + 1]));
  const fronts = cards.map((card): [string, Drawing] => {
    const { role, number } = card;
    const count = counts.get(role) ?? 0;
    const name =
      role === 'card' ? cardFileName(number, count) : `extras/${role}-${fileNumber(number, count)}.png`;
    return [folder(card) + name, card.front];
  });
  const backs = cards.map((card): [string, Drawing] => {
    const pile = card.pile === undefined ? '' : `-${PILE_LETTERS[card.pile]}`;
    return [`${folder(card)}backs/back${pile}.png`, card.back];
  });
  return new Map(design.settings.backs === 'none' ? fronts : [...fronts, ...backs]);
}

function tooLarge(dpi: number): DigspotError {
  const limits = `${MOST_MEGAPIXELS} megapixels a card or ${MOST_MEGABYTES} MB in all`;
  const details = { dpi, megapixels: MOST_MEGAPIXELS, megabytes: MOST_MEGABYTES };
  return new DigspotError('pictures-too-large', `dpi: at ${dpi} the pictures would pass ${limits}`, details);
}
