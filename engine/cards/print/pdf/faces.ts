// What goes on a card: its symbols, a part of the index, or the back. All are drawn about the card's centre.

import type { PlacedSymbol } from '../../layout/layout.ts';
import { type CardShape, cardBox, grownCard } from '../../layout/outline.ts';
import { FRAME } from '../../symbols/artwork.ts';
import type { IndexGrid } from '../index-cards.ts';
import type { TextBox } from '../lettering.ts';
import { type Drawing, filled, outlinePath, placed, stroked } from './drawing.ts';

/** Stored text or an illustration, drawn about the origin. */
export interface Label {
  readonly drawing: Drawing;
  readonly height: number;
}

export type AddLabel = (box: TextBox) => Promise<Label>;

/** The parts of an index cell, as shares of its side. */
export const INDEX_CELL = { picture: 0.58, gap: 0.03, nameWidth: 0.95, nameHeight: 0.36, type: 0.13 };

/** A pale back spares ink, and its frame keeps well inside so that a printer's drift hardly shows. */
const BACK = { ground: '#fbe7bd', panel: '#fffaf0', line: '#c98a1b', inset: 0.11, title: 0.56, type: 0.1 };

export function cardFace(card: readonly PlacedSymbol[], artwork: readonly Drawing[]): Drawing {
  return card.flatMap(({ symbol, x, y, scale, rotation }) =>
    placed({ x, y, turn: (rotation * 180) / Math.PI }, artwork[symbol], scale),
  );
}

export async function indexFace(
  entries: readonly { artwork: Drawing; name: string }[],
  { side, cells }: IndexGrid,
  addLabel: AddLabel,
): Promise<Drawing> {
  const picture = INDEX_CELL.picture * side;
  const box = { width: INDEX_CELL.nameWidth * side, height: INDEX_CELL.nameHeight * side, centred: true };
  const parts = entries.map(async ({ artwork, name }, index) => {
    const [x, middle] = cells[index];
    const top = middle - side / 2;
    const label = await addLabel({ ...box, text: name, size: INDEX_CELL.type * side });
    const labelTop = top + picture + INDEX_CELL.gap * side;
    return [
      ...placed({ x, y: top + picture / 2, turn: 0 }, artwork, picture / FRAME),
      ...placed({ x, y: labelTop + label.height / 2, turn: 0 }, label.drawing),
    ];
  });
  return (await Promise.all(parts)).flat();
}

export async function backFace(
  card: CardShape,
  bleed: number,
  title: string,
  addLabel: AddLabel,
): Promise<Drawing> {
  const { width, height } = cardBox(card);
  const least = Math.min(width, height);
  const frame = (share: number) => outlinePath(grownCard(card, -share * BACK.inset * least));
  const box = { width: BACK.title * width, height: (BACK.title * height) / 1.5, size: BACK.type * least };
  const label = await addLabel({ ...box, text: title, bold: true, centred: true });
  return [
    ...filled(outlinePath(grownCard(card, bleed)), BACK.ground),
    ...filled(frame(1), BACK.panel),
    ...stroked(frame(1), { width: least / 100, colour: BACK.line }),
    ...stroked(frame(0.8), { width: least / 300, colour: BACK.line }),
    ...label.drawing,
  ];
}
