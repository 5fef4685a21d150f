// The files of the PNG zip, made one at a time. See docs/programming/formats/exports.md.

import type { JobControl } from '../../../shared/job.ts';
import { WHITE } from '../colours.ts';
import type { Drawing } from '../drawing.ts';
import { bleedBox, ground, type PrintDesign } from '../faces/print-design.ts';
import { type PrintedCard, printedCards } from '../pages/printed-cards.ts';
import { PILE_LETTERS, type PrintProgress } from '../printable.ts';
import { type CreatePainter, paintedFiles } from './painted-files.ts';
import { cardFileName, cardsTable, matchesTable } from './tables.ts';
import { type FileToZip, fileNumber } from './write-zip.ts';

const FORMAT = { format: 'digspot-cards', version: 2 };

export async function* pngFiles(
  design: PrintDesign,
  createPainter: CreatePainter,
  control?: JobControl<PrintProgress>,
): AsyncGenerator<FileToZip> {
  const { deck, settings } = design;
  const { dpi, bleed, safeMargin, cornerRadius, sets } = settings;
  const size = bleedBox(deck.card, settings);
  const pictures = Array.from(facesByFile(design), ([name, face]) => ({
    name,
    size,
    drawing: [ground(design, WHITE), ...face],
  }));
  yield* paintedFiles(pictures, dpi, createPainter, control);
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
