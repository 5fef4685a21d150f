// Writes a deck as a PDF. Each symbol is stored once, at the print resolution of its largest use, and every
// card refers to it; so the file grows with the symbols, not with the cards.

import type { JobControl } from '../../../shared/job.ts';
import { range } from '../../../shared/numbers.ts';
import type { CardShape } from '../../layout/outline.ts';
import { FRAME, type PrintArtwork } from '../../symbols/artwork.ts';
import { cutMarks } from '../cut-marks.ts';
import { countIndexCards, indexGrid } from '../index-cards.ts';
import type { Lettering, TextBox } from '../lettering.ts';
import { largestScales, MM_PER_INCH, OUTLINE, type PrintableDeck, type PrintProgress } from '../printable.ts';
import type { PrintSettings } from '../settings.ts';
import { backSlot, cardTooLarge, planSheet, type Sheet } from '../sheet.ts';
import { addArtwork } from './artwork.ts';
import { type Drawing, outlinePath, placed, polyline, stroked } from './drawing.ts';
import { exampleRow } from './example.ts';
import { type AddLabel, backFace, cardFace, INDEX_CELL, indexFace } from './faces.ts';
import { COLUMN_WIDTH, type RulesText, rulesSheet } from './rules-sheet.ts';
import { scaleBar } from './scale-bar.ts';
import { PdfWriter } from './writer.ts';

/** What needs a browser's decoders, fonts and translations. */
export interface PdfSupplies {
  artwork(symbol: number, pixels: number): Promise<PrintArtwork>;
  letter(box: TextBox): Promise<Lettering>;
  readonly texts: { readonly back: string; readonly scaleBar: string; readonly rules: RulesText };
}

type Control = JobControl<PrintProgress>;

const PRINT_DPI = 300;
/** About 0.43 pt: thinner lines vanish on some printers. */
const CUT_MARK = { width: 0.15, colour: '#000000' };

export async function makePdf(
  deck: PrintableDeck,
  settings: PrintSettings,
  supplies: PdfSupplies,
  control: Control = {},
): Promise<Uint8Array> {
  const sheet = planSheet(deck.card, settings);
  if (sheet.slots.length === 0) throw cardTooLarge(deck.card);
  const writer = await PdfWriter.create(deck.title, settings.backs);
  const addLabel: AddLabel = async (box) => {
    const { png, ...size } = await supplies.letter(box);
    control.signal?.throwIfAborted();
    return { drawing: await writer.addImage('png', png, size), height: size.height };
  };
  const { texts } = supplies;

  const artwork = await addSymbols(writer, symbolSides(deck, settings), supplies, control);
  const faces = deck.cards.map((card) => cardFace(card, artwork));
  if (settings.indexCards) faces.push(...(await indexFaces(deck, artwork, addLabel)));
  const bar = sheet.scaleBar ? placed(sheet.scaleBar, await scaleBar(texts.scaleBar, addLabel)) : [];
  const back = settings.backs !== 'none' && (await backFace(deck.card, settings.bleed, texts.back, addLabel));

  for (const group of inGroups(faces, sheet.slots.length)) {
    const slots = sheet.slots.slice(0, group.length);
    const fronts = slots.flatMap((slot, index) => placed(slot, group[index]));
    writer.addPage(sheet.paper, [...fronts, ...cuttingGuides(deck.card, slots, settings), ...bar]);
    if (back)
      writer.addPage(
        sheet.paper,
        slots.flatMap((slot) => placed(backSlot(slot, settings), back)),
      );
  }
  if (settings.rules === 'sheet') {
    const example = exampleRow(deck, artwork, COLUMN_WIDTH);
    writer.addPage(sheet.paper, await rulesSheet(texts.rules, example, sheet.paper, addLabel));
  }
  return writer.save();
}

/** One sheet of cards, with its backs if the deck has them, and with a scale bar unless no card would fit then. */
export function makeTestSheet(
  deck: PrintableDeck,
  settings: PrintSettings,
  supplies: PdfSupplies,
  control: Control = {},
): Promise<Uint8Array> {
  const scaleBar = planSheet(deck.card, { ...settings, scaleBar: true }).slots.length > 0;
  const test = { ...settings, scaleBar, indexCards: false, rules: 'none' as const };
  const cards = deck.cards.slice(0, planSheet(deck.card, test).slots.length);
  return makePdf({ ...deck, cards }, test, supplies, control);
}

/** Each symbol in use, with the side of its frame in mm where it is largest. */
function symbolSides(deck: PrintableDeck, settings: PrintSettings): [symbol: number, side: number][] {
  const scales = largestScales(deck.cards);
  const inIndex = settings.indexCards ? INDEX_CELL.picture * indexGrid(deck.card, scales.size).side : 0;
  return Array.from(scales, ([symbol, scale]) => [symbol, Math.max(scale * FRAME, inIndex)]);
}

async function addSymbols(
  writer: PdfWriter,
  sides: [symbol: number, side: number][],
  supplies: PdfSupplies,
  { signal, report }: Control,
): Promise<Drawing[]> {
  const artwork: Drawing[] = [];
  for (const [index, [symbol, side]] of sides.entries()) {
    signal?.throwIfAborted();
    const pixels = Math.max(1, Math.floor((side / MM_PER_INCH) * PRINT_DPI));
    artwork[symbol] = await addArtwork(writer, await supplies.artwork(symbol, pixels));
    report?.({ done: index + 1, total: sides.length });
  }
  return artwork;
}

async function indexFaces(deck: PrintableDeck, artwork: Drawing[], addLabel: AddLabel): Promise<Drawing[]> {
  const symbols = [...largestScales(deck.cards).keys()];
  const grid = indexGrid(deck.card, symbols.length);
  const entries = symbols.map((symbol) => ({ artwork: artwork[symbol], name: deck.names[symbol] }));
  const faces: Drawing[] = [];
  for (const group of shareOut(entries, countIndexCards(deck.card, entries.length))) {
    faces.push(await indexFace(group, grid, addLabel));
  }
  return faces;
}

function cuttingGuides(card: CardShape, slots: Sheet['slots'], settings: PrintSettings): Drawing {
  const outlines = settings.outline
    ? slots.flatMap((slot) => placed(slot, stroked(outlinePath(card), OUTLINE)))
    : [];
  const marks = settings.cutMarks ? cutMarks(card, slots, settings.bleed) : [];
  return [...outlines, ...stroked(marks.flatMap(polyline), CUT_MARK)];
}

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((group) => items.slice(group * size, (group + 1) * size));
}

/** Into `groups` runs whose lengths differ by one at most. */
function shareOut<Item>(items: readonly Item[], groups: number): Item[][] {
  const start = (group: number): number => Math.ceil((group * items.length) / groups);
  return range(groups).map((group) => items.slice(start(group), start(group + 1)));
}
