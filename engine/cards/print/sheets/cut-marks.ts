import { type CardPoint, type CardShape, cardCorners, depthInCard } from '../../layout/outline.ts';
import type { Slot } from '../drawing.ts';

export type CutMark = readonly [from: CardPoint, to: CardPoint];

const MARK_LENGTH = 4;
/** Between a mark and the bleed, so that no mark ends up on a card. */
const CLEARANCE = 0.5;
/** Where along a mark it is checked against the cards. */
const CHECKS = [0, 0.25, 0.5, 0.75, 1];

/** Short lines that carry on each straight cut, in mm on the sheet. None lies on a card or its bleed. */
export function cutMarks(card: CardShape, slots: readonly Slot[], bleed: number): CutMark[] {
  const isFree = (point: CardPoint) =>
    slots.every((slot) => depthInCard(card, ...onCard(point, slot)) < -bleed - CLEARANCE / 10);
  const marks = card.shape === 'circle' ? cornerCrosses(card.width) : edgeExtensions(card, bleed + CLEARANCE);
  return slots
    .flatMap((slot) => marks.map(([from, to]): CutMark => [onSheet(from, slot), onSheet(to, slot)]))
    .filter(([from, to]) => CHECKS.every((share) => isFree(along(from, to, share))));
}

/** How far the marks reach past the box around a card. */
export function markReach({ shape }: CardShape, bleed: number): number {
  return shape === 'circle' ? MARK_LENGTH / 2 : bleed + CLEARANCE + MARK_LENGTH;
}

function edgeExtensions(card: CardShape, offset: number): CutMark[] {
  const corners = cardCorners(card);
  const beyond = (from: CardPoint, to: CardPoint): CutMark => {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    return [along(from, to, 1 + offset / length), along(from, to, 1 + (offset + MARK_LENGTH) / length)];
  };
  return corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length];
    return [beyond(corner, next), beyond(next, corner)];
  });
}

/** Round cards are first cut into squares, whose corners are blank. */
function cornerCrosses(width: number): CutMark[] {
  const arm = MARK_LENGTH / 2;
  return cardCorners({ shape: 'rectangle', width }).flatMap(([x, y]): CutMark[] => [
    [
      [x - arm, y],
      [x + arm, y],
    ],
    [
      [x, y - arm],
      [x, y + arm],
    ],
  ]);
}

function along(from: CardPoint, to: CardPoint, share: number): CardPoint {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function turned([x, y]: CardPoint, degrees: number): CardPoint {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

export function onSheet(point: CardPoint, slot: Slot): CardPoint {
  const [x, y] = turned(point, slot.turn);
  return [slot.x + x, slot.y + y];
}

function onCard([x, y]: CardPoint, slot: Slot): CardPoint {
  return turned([x - slot.x, y - slot.y], -slot.turn);
}
