// Puts printed cards on pages: several a sheet, or one a page for a print service.

import { range } from '../../../shared/numbers.ts';
import { cardBox } from '../../layout/outline.ts';
import type { Dimensions, Slot } from '../drawing.ts';
import { type Drawing, placed, stroked } from '../drawing.ts';
import { bleedBox, OUTLINE, type PrintDesign } from '../faces/print-design.ts';
import { outlinePath, polyline } from '../paths.ts';
import { usedSymbols } from '../printable.ts';
import { rulesSheet } from '../rules/rules.ts';
import { paperSize } from '../settings.ts';
import { cutMarks } from '../sheets/cut-marks.ts';
import { backSlot, cardTooLarge, planSheet } from '../sheets/plan-sheet.ts';
import { type PrintedCard, printedCards } from './printed-cards.ts';
import { scaleBar } from './scale-bar.ts';
import { symbolList } from './symbol-list.ts';
import { worksheet } from './worksheet.ts';

export interface PrintedPage {
  readonly role: 'fronts' | 'backs' | 'text';
  readonly size: Dimensions;
  /** From the top left. */
  readonly drawing: Drawing;
  /** Where the cards of a sheet lie. */
  readonly slots?: readonly Slot[];
  /** The box around a page's one card, in the middle of its bleed. */
  readonly trim?: Dimensions;
}

/** About 0.43 pt: thinner lines vanish on some printers. */
const CUT_MARK = { width: 0.15, colour: '#000000' };

export function deckPages(design: PrintDesign): PrintedPage[] {
  const pages = cardPages(design, printedCards(design));
  if (design.settings.rules !== 'sheet') return pages;
  const size = paperSize(design.settings);
  return [...pages, { role: 'text', size, drawing: rulesSheet(design, size) }];
}

/** One sheet of cards, with its backs if the deck has them, and with a scale bar unless no card would fit then. */
export function testPages(design: PrintDesign): PrintedPage[] {
  const { card } = design.deck;
  const scaleBar = planSheet(card, { ...design.settings, scaleBar: true }).slots.length > 0;
  const settings = { ...design.settings, scaleBar };
  const cards = printedCards(design).filter(({ role }) => role === 'card');
  return sheets({ ...design, settings }, cards.slice(0, planSheet(card, settings).slots.length));
}

export function wordListPages(design: PrintDesign): PrintedPage[] {
  const rows = usedSymbols(design.deck).map((sides) => ({ sides }));
  const size = paperSize(design.settings);
  return [{ role: 'text', size, drawing: symbolList(design, size, design.texts.wordListTitle, rows) }];
}

/** The questions, and then the answer key. */
export function worksheetPages(design: PrintDesign): PrintedPage[] {
  const size = paperSize(design.settings);
  return worksheet(design, size).map((drawing) => ({ role: 'text', size, drawing }));
}

function cardPages(design: PrintDesign, cards: readonly PrintedCard[]): PrintedPage[] {
  if (design.settings.target !== 'service') return sheets(design, cards);
  const [size, trim] = [bleedBox(design.deck.card, design.settings), cardBox(design.deck.card)];
  const middle = { x: size.width / 2, y: size.height / 2 };
  return cards.flatMap(({ front, back }): PrintedPage[] => [
    { role: 'fronts', size, trim, drawing: [placed(middle, front)] },
    { role: 'backs', size, trim, drawing: [placed(middle, back)] },
  ]);
}

function sheets(design: PrintDesign, cards: readonly PrintedCard[]): PrintedPage[] {
  const { deck, settings } = design;
  const sheet = planSheet(deck.card, settings);
  const [size, perSheet] = [sheet.paper, sheet.slots.length];
  if (perSheet === 0) throw cardTooLarge(deck.card);
  const bar = sheet.scaleBar ? [placed(sheet.scaleBar, scaleBar(design))] : [];
  return range(Math.ceil(cards.length / perSheet)).flatMap((number): PrintedPage[] => {
    const group = cards.slice(number * perSheet, (number + 1) * perSheet);
    const slots = sheet.slots.slice(0, group.length);
    const fronts = group.map(({ front }, at) => placed(slots[at], front));
    const page: PrintedPage = {
      role: 'fronts',
      size,
      slots,
      drawing: [...fronts, ...cuttingGuides(design, slots), ...bar],
    };
    if (settings.backs === 'none') return [page];
    const behind = slots.map((slot) => backSlot(slot, settings));
    const backs = group.map(({ back }, at) => placed(behind[at], back));
    return [page, { role: 'backs', size, slots: behind, drawing: backs }];
  });
}

function cuttingGuides({ deck, settings }: PrintDesign, slots: readonly Slot[]): Drawing {
  const outline = [stroked(outlinePath(deck.card, settings.cornerRadius), OUTLINE)];
  const marks = settings.cutMarks ? cutMarks(deck.card, slots, settings.bleed) : [];
  return [
    ...(settings.outline ? slots.map((slot) => placed(slot, outline)) : []),
    ...(marks.length > 0 ? [stroked(marks.flatMap(polyline), CUT_MARK)] : []),
  ];
}
