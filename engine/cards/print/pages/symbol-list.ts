import { range } from '../../../shared/numbers.ts';
import { onWhite, pale } from '../colours.ts';
import type { Dimensions } from '../drawing.ts';
import { type Drawing, filled, placed } from '../drawing.ts';
import { type PrintDesign, sideAt } from '../faces/print-design.ts';
import { roundedBox } from '../paths.ts';
import { leftAt, numberDisc, textBlock } from '../text-block.ts';

/** In mm. */
const PAGE = { margin: 14, title: 16, gutter: 4, tallestRow: 22 };
/** How many times wider than high a row must be to hold two words. */
const ROW_SHAPE = 4;

export interface ListedSymbol {
  readonly sides: readonly number[];
  /** Of the question that it answers. */
  readonly number?: number;
}

/** Symbols beside their second sides or names, in as many columns as one page takes. From the top left. */
export function symbolList(
  design: PrintDesign,
  paper: Dimensions,
  text: string,
  symbols: readonly ListedSymbol[],
): Drawing {
  const { settings, measure } = design;
  const colour = onWhite(settings.back.colour);
  const margin = Math.min(PAGE.margin, paper.width / 15);
  const top = margin + PAGE.title;
  const area = { width: paper.width - 2 * margin, height: paper.height - margin - top };
  const { rows, pitch, height } = range(symbols.length)
    .map((last) => {
      const [rows, pitch] = [Math.ceil(symbols.length / (last + 1)), (area.width + PAGE.gutter) / (last + 1)];
      return {
        rows,
        pitch,
        height: Math.min(area.height / rows, (pitch - PAGE.gutter) / ROW_SHAPE, PAGE.tallestRow),
      };
    })
    .reduce((best, next) => (next.height > best.height ? next : best));

  const row = { width: pitch - PAGE.gutter, height };
  const stripe = filled(roundedBox(row.width, height, height / 6), pale(settings.back.colour, 0.9));
  const entries = symbols.map(({ sides, number }, index) => {
    const [x, y] = [
      margin + Math.floor(index / rows) * pitch + row.width / 2,
      top + ((index % rows) + 0.5) * height,
    ];
    const indent = number === undefined ? 0 : Math.min(height, 14);
    return placed({ x, y }, [
      ...((index % rows) % 2 === 0 ? [stripe] : []),
      ...(number === undefined
        ? []
        : [placed({ x: (indent - row.width) / 2 }, numberDisc(number, 0.55 * indent, colour, measure))]),
      placed({ x: indent / 2 }, listRow(design, sides, { width: row.width - indent, height })),
    ]);
  });
  const title = { text, width: area.width, height: PAGE.title - 4, size: 8, bold: true };
  const heading = textBlock({ ...title, isFlushLeft: true, colour }, measure);
  return [leftAt(margin, margin + title.height / 2, heading), ...entries];
}

function listRow(
  { deck, measure }: PrintDesign,
  sides: readonly number[],
  { width, height }: Dimensions,
): Drawing {
  const padding = height / 6;
  const isWord = (side: number): boolean => deck.sides[side].word !== undefined;
  const write = (side: number, left: number, right: number, bold: boolean) => {
    const box = {
      width: right - left - 2 * padding,
      height: 0.92 * height,
      size: Math.min(0.38 * height, 8),
    };
    const block = textBlock(
      { ...box, text: deck.sides[side].word?.text ?? deck.sides[side].name, bold, isFlushLeft: true },
      measure,
    );
    return leftAt(left + padding, 0, block);
  };
  const show = (side: number, left: number, right: number, bold: boolean) =>
    isWord(side)
      ? write(side, left, right, bold)
      : sideAt(deck, side, { x: left + 0.6 * height }, 0.84 * height);

  const [first, second] = sides;
  const [left, right] = [-width / 2, width / 2];
  if (second === undefined && isWord(first)) return [write(first, left, right, true)];
  const split = isWord(first) ? (isWord(second) ? 0 : right - 1.2 * height) : left + 1.2 * height;
  return [
    show(first, left, split, true),
    second === undefined ? write(first, split, right, false) : show(second, split, right, false),
  ];
}
