import { DigspotError } from '../../../shared/errors.ts';
import { range } from '../../../shared/numbers.ts';
import { type CardShape, cardBox, depthInCard } from '../../layout/outline.ts';
import type { Dimensions, Slot } from '../drawing.ts';
import { machineOf, type PrintSettings, paperSize } from '../settings.ts';
import { markReach } from './cut-marks.ts';
import { packCards, TOLERANCE } from './pack-cards.ts';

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
/** Cricut cuts around what is opaque, so cards that touch would be one piece. */
const CRICUT_GAP = 3;
/** In mm from each corner of the paper: Silhouette's marks start 15.9 mm in, and are 20 mm long. */
const MARKED_CORNER = 36;

/** Room for cards: from its top left, on the paper. */
interface Area extends Dimensions {
  readonly left: number;
  readonly top: number;
  readonly scaleBar?: Slot;
}

/** The arrangement with the most cards. It has no slots when the card is too large for the paper. */
export function planSheet(card: CardShape, settings: PrintSettings): Sheet {
  const paper = paperSize(settings);
  const machine = machineOf(settings);
  const hasMarkedCorners = machine !== undefined && machine !== 'cricut';
  const areas = hasMarkedCorners ? areasBetweenCorners(paper, settings) : cardAreas(card, paper, settings);
  const gaps = (machine === 'cricut' ? [CRICUT_GAP] : GAPS[card.shape]).map((gap) =>
    Math.max(gap, 2 * settings.bleed),
  );
  return [...new Set(gaps)]
    .flatMap((gap) =>
      areas.map(({ left, top, scaleBar, ...area }): Sheet => {
        // Cut marks guide straight cuts, which would run through staggered rows.
        const slots = packCards(area, { card, gap, stagger: !settings.cutMarks });
        return { paper, scaleBar, slots: slots.map(({ x, y, turn }) => ({ x: left + x, y: top + y, turn })) };
      }),
    )
    .filter(
      ({ slots }) =>
        !hasMarkedCorners ||
        slots.every((slot) => depthOfCorner(card, slot, paper) <= -settings.bleed + TOLERANCE),
    )
    .reduce((best, next) => (next.slots.length > best.slots.length ? next : best), { paper, slots: [] });
}

function centredArea(paper: Dimensions, left: number, top: number): Area {
  return { left, top, width: paper.width - 2 * left, height: paper.height - 2 * top };
}

/** With a scale bar, the cards are either above it or beside it, and far enough away for their cut marks. */
function cardAreas(card: CardShape, paper: Dimensions, settings: PrintSettings): Area[] {
  const { scaleBar, paperMargin, cutMarks, bleed } = settings;
  const area = centredArea(paper, paperMargin, paperMargin);
  if (!scaleBar) return [area];
  const strip = SCALE_BAR_STRIP + (cutMarks ? markReach(card, bleed) : 0);
  const inset = paperMargin + SCALE_BAR_STRIP / 2;
  return [
    {
      ...area,
      height: area.height - strip,
      scaleBar: { x: paper.width / 2, y: paper.height - inset, turn: 0 },
    },
    {
      ...area,
      width: area.width - strip,
      scaleBar: { x: paper.width - inset, y: paper.height / 2, turn: -90 },
    },
  ];
}

/** Ever shorter and ever narrower areas, since a round card can reach some way between two corners. */
function areasBetweenCorners(paper: Dimensions, { paperMargin, bleed }: PrintSettings): Area[] {
  const steps = 10;
  const clear = Math.max(paperMargin, MARKED_CORNER + bleed);
  return range(steps + 1).flatMap((step) => {
    const inset = clear - ((clear - paperMargin) * step) / steps;
    return [centredArea(paper, paperMargin, inset), centredArea(paper, inset, paperMargin)];
  });
}

/** How far the nearest marked corner reaches into a card; negative when it stays outside. */
function depthOfCorner(card: CardShape, { x, y, turn }: Slot, { width, height }: Dimensions): number {
  const apart = (at: number, length: number): number =>
    Math.max(0, Math.min(at, length - at) - MARKED_CORNER);
  const [across, down] = [apart(x, width), apart(y, height)];
  return turn === 0 ? depthInCard(card, across, down) : depthInCard(card, down, across);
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
