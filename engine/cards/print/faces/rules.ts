// The rules, as cards or as a sheet. Both are set at their usual size and then scaled, so no word is ever cut off.

import { cardBox, depthInCard } from '../../layout/outline.ts';
import { mixed, onWhite, WHITE } from '../colours.ts';
import type { Dimensions } from '../drawing.ts';
import { type Drawing, placed, stroked } from '../drawing.ts';
import { type Block, stacked, textBlock } from '../text-block.ts';
import { exampleRow } from './example.ts';
import { innerCard, innerLine, type PrintDesign, unitOf } from './print-design.ts';
import { type CardTag, frontTag, tagClearance } from './tag.ts';

/** The idea, two games, and playing fair. */
export const RULES_CARDS = 4;

/** Column widths to try on a card, in ems of its text. */
const COLUMNS = [13, 15, 17, 19, 21, 24, 28];
/** In mm of the usual card. */
const LARGEST_TYPE = 3.7;
const SHEET = { column: 160, top: 22, margin: 12 };
const ANY_HEIGHT = Number.POSITIVE_INFINITY;

export function rulesCards(design: PrintDesign, tag: CardTag): Drawing[] {
  const { deck, texts, measure } = design;
  const unit = unitOf(deck.card);
  const line = Math.max(3.5 * unit, design.settings.safeMargin + unit);
  const room = innerCard(design, Math.max(line, tagClearance(design, tag)) + 1.5 * unit);
  const border =
    tag.label === ''
      ? [stroked(innerLine(design, line), { width: 0.7 * unit, colour: mixed(tag.colour, WHITE, 0.5) })]
      : frontTag(design, tag);

  /** The largest scale at which each part lies inside the card, at its own height in the stack. */
  const scaleOf = (parts: readonly (readonly [Block, number])[]): number => {
    const { height } = stacked(parts);
    const fits = (scale: number): boolean => {
      let bottom = -height / 2;
      return parts.every(([block, above]) => {
        bottom += above + block.height;
        const y = Math.max(Math.abs(bottom), Math.abs(bottom - block.height));
        return depthInCard(room, (scale * block.width) / 2, scale * y) >= 0;
      });
    };
    let scale = Math.min(LARGEST_TYPE * unit, cardBox(room).height / height);
    while (!fits(scale)) scale *= 0.98;
    return scale;
  };

  return texts.rules.map(({ heading, body }, index) => {
    const settings = COLUMNS.map((width) => {
      const box = { width, height: ANY_HEIGHT };
      const title = { ...box, text: heading, size: 1.45, bold: true, colour: onWhite(tag.colour) };
      const example =
        index === 0 ? [[exampleRow(design, { width: 0.9 * width, height: 6 }), 0.5] as const] : [];
      const parts = [
        [textBlock(title, measure), 0] as const,
        [textBlock({ ...box, text: body, size: 1 }, measure), 0.4] as const,
        ...example,
      ];
      return { parts, scale: scaleOf(parts) };
    });
    const { parts, scale } = settings.reduce((best, next) => (next.scale >= best.scale ? next : best));
    return [...border, placed({}, stacked(parts).drawing, scale)];
  });
}

/** From the paper's top left. */
export function rulesSheet(design: PrintDesign, paper: Dimensions): Drawing {
  const { texts, measure, settings } = design;
  const colour = onWhite(settings.back.colour);
  const column = { width: SHEET.column, height: ANY_HEIGHT, isFlushLeft: true };
  const page = stacked([
    [textBlock({ ...column, text: texts.rulesTitle, size: 9, height: 26, bold: true, colour }, measure), 0],
    [exampleRow(design, { width: SHEET.column, height: 55 }), 6],
    ...texts.rules.flatMap(({ heading, body }) => [
      [textBlock({ ...column, text: heading, size: 5.2, bold: true, colour }, measure), 8] as const,
      [textBlock({ ...column, text: body, size: 4.2 }, measure), 1.5] as const,
    ]),
  ]);
  const free = 2 * SHEET.margin;
  const scale = Math.min(1, (paper.width - free) / page.width, (paper.height - free) / page.height);
  const y = Math.min(paper.height / 2, SHEET.top + (scale * page.height) / 2);
  return [placed({ x: paper.width / 2, y }, page.drawing, scale)];
}
