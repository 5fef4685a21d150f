// The sheets for Cricut Design Space and for the free Silhouette Studio. Neither takes an SVG with pictures, so each
// sheet is a PNG that is transparent between its cards. See docs/programming/formats/exports.md.

import type { JobControl } from '../../../shared/job.ts';
import { WHITE } from '../colours.ts';
import { type Dimensions, filled, placed } from '../drawing.ts';
import { ground, type PrintDesign } from '../faces/print-design.ts';
import { deckPages, type PrintedPage } from '../pages/pages.ts';
import { roundedBox, short } from '../paths.ts';
import { MM_PER_INCH, type PrintProgress } from '../printable.ts';
import { boxAroundSlots } from '../sheets/pack-cards.ts';
import { planSheet } from '../sheets/plan-sheet.ts';
import { cutLines } from './dxf.ts';
import { type CreatePainter, type PictureFile, paintedFiles } from './painted-files.ts';
import { type FileToZip, sheetNames } from './write-zip.ts';

/** Design Space trims a picture to what is opaque and gives it a size of its own, so its name tells the true one. */
export function cricutFiles(
  design: PrintDesign,
  createPainter: CreatePainter,
  control?: JobControl<PrintProgress>,
): AsyncGenerator<FileToZip> {
  const pages = deckPages(design);
  const pictures = sheetNames(pages).map((name, at) => {
    const { slots } = pages[at];
    if (!slots) return pictureOf(design, pages[at], name);
    const bounds = boxAroundSlots(design.deck.card, slots);
    return pictureOf(design, pages[at], withWidth(name, bounds), bounds);
  });
  return paintedFiles(pictures, design.settings.dpi, createPainter, control);
}

/** One set of cut lines serves every sheet. It is centred on the paper, so centring it and a sheet lines them up. */
export async function* silhouetteFiles(
  design: PrintDesign,
  createPainter: CreatePainter,
  control?: JobControl<PrintProgress>,
): AsyncGenerator<FileToZip> {
  const { deck, settings } = design;
  const pages = deckPages(design);
  const sheet = planSheet(deck.card, settings);
  const name = withWidth('cuts', boxAroundSlots(deck.card, sheet.slots));
  yield [`${name}.dxf`, cutLines(deck.card, settings.cornerRadius, sheet)];
  const pictures = sheetNames(pages).map((stem, at) => pictureOf(design, pages[at], stem));
  yield* paintedFiles(pictures, settings.dpi, createPainter, control);
}

/** The `part` of a page, about its middle. The cards are white paper, and so is a page that has none. */
function pictureOf(
  design: PrintDesign,
  { size, slots, drawing }: PrintedPage,
  name: string,
  part = { ...size, x: size.width / 2, y: size.height / 2 },
): PictureFile {
  const paper = slots?.map((slot) => placed(slot, [ground(design, WHITE)])) ?? [
    placed(part, [filled(roundedBox(size.width, size.height), WHITE)]),
  ];
  return {
    name: `${name}.png`,
    size: part,
    drawing: [placed({ x: -part.x, y: -part.y }, [...paper, ...drawing])],
  };
}

/** In both units, since the machine's program may be set to either. */
function withWidth(name: string, { width }: Dimensions): string {
  return `${name}_width-${short(width / 10, 2)}cm-${short(width / MM_PER_INCH, 2)}in`;
}
