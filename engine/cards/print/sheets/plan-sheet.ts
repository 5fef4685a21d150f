import { DigspotError } from '../../../shared/errors.ts';
import { type CardShape, cardBox } from '../../layout/outline.ts';
import type { Dimensions, Slot } from '../drawing.ts';
import { type PrintSettings, paperSize } from '../settings.ts';
import { markReach } from './cut-marks.ts';
import { packCards } from './pack-cards.ts';

/** Where things go on every sheet of a deck. */
export interface Sheet {
  readonly paper: Dimensions;
  readonly slots: readonly Slot[];
  /** The middle of the strip that is kept free for the scale bar. */
  readonly scaleBar?: Slot;
}

export const SCALE_BAR_STRIP = 7;
/** Room for scissors, given up step by step where that fits more cards. Rectangles share their cuts. */
const GAPS = { circle: [3, 1.5, 0], hexagon: [3, 1.5, 0], rectangle: [0] };

/** The arrangement with the most cards. It has no slots when the card is too large for the paper. */
export function planSheet(card: CardShape, settings: PrintSettings): Sheet {
  const paper = paperSize(settings);
  const reach = settings.cutMarks ? markReach(card, settings.bleed) : 0;
  const sheets = GAPS[card.shape].flatMap((gap) => {
    // Cut marks guide straight cuts, which would run through staggered rows.
    const grid = { card, gap: Math.max(gap, 2 * settings.bleed), stagger: !settings.cutMarks };
    return cardAreas(paper, settings, reach).map(({ area, scaleBar }) => ({
      paper,
      scaleBar,
      slots: packCards(area, grid).map(({ x, y, turn }) => ({
        x: x + settings.paperMargin,
        y: y + settings.paperMargin,
        turn,
      })),
    }));
  });
  return sheets.reduce((best, next) => (next.slots.length > best.slots.length ? next : best));
}

/** The room for cards: with a scale bar, either above it or beside it, and `reach` away for their cut marks. */
function cardAreas(
  paper: Dimensions,
  { scaleBar, paperMargin }: PrintSettings,
  reach: number,
): { area: Dimensions; scaleBar?: Slot }[] {
  const width = paper.width - 2 * paperMargin;
  const height = paper.height - 2 * paperMargin;
  if (!scaleBar) return [{ area: { width, height } }];
  const inset = paperMargin + SCALE_BAR_STRIP / 2;
  return [
    {
      area: { width, height: height - SCALE_BAR_STRIP - reach },
      scaleBar: { x: paper.width / 2, y: paper.height - inset, turn: 0 },
    },
    {
      area: { width: width - SCALE_BAR_STRIP - reach, height },
      scaleBar: { x: paper.width - inset, y: paper.height / 2, turn: -90 },
    },
  ];
}

export function cardTooLarge(card: CardShape): DigspotError {
  const box = cardBox(card);
  const [width, height] = [Math.round(box.width), Math.round(box.height)];
  const message = `card: ${width} × ${height} mm does not fit on the paper`;
  return new DigspotError('card-too-large', message, { width, height });
}

/** Where a card's back goes on the next page, so that it lies behind the front and the same way up. */
export function backSlot({ x, y, turn }: Slot, settings: PrintSettings): Slot {
  const { width, height } = paperSize(settings);
  const flipsOverTop = (settings.backs === 'short-edge') === height >= width;
  const back = flipsOverTop ? { x, y: height - y, turn: 180 - turn } : { x: width - x, y, turn: -turn };
  return { x: back.x + settings.backOffsetX, y: back.y + settings.backOffsetY, turn: back.turn };
}
