import { describe, expect, test } from 'vitest';
import { buildDeck } from '../../../../engine/cards/deck/build-deck.ts';
import { dragged, nudged } from '../../../../engine/cards/layout/adjust.ts';
import { createBody, createPaddedBody, toPose } from '../../../../engine/cards/layout/body/body.ts';
import { figureAt } from '../../../../engine/cards/layout/body/clearance.ts';
import { createDeckLayout } from '../../../../engine/cards/layout/deck-layout.ts';
import { polygonArea } from '../../../../engine/cards/layout/polygon.ts';
import { findViolations } from '../../../../engine/cards/layout/violations.ts';
import { AWKWARD, drawMask } from './masks.ts';

const CARD = { shape: 'rectangle', width: 80, height: 60, margin: 3, gap: 2 };
const DECK = buildDeck({ kind: 'classic', symbolsPerCard: 4 });
const MASKS = Object.values(AWKWARD);
const SQUARE = drawMask(10, 10, () => true);

function troublesOf(placed, masks) {
  const figures = placed.map((each) => {
    const body = createBody(masks[each.symbol], each.symbol);
    return figureAt(body, toPose(body, each));
  });
  return findViolations(figures, CARD).map(({ kind, symbols }) => `${kind} ${symbols}`);
}

describe('troubles', () => {
  const at = (symbol, x, scale = 1) => ({ symbol, x, y: 0, scale, rotation: 0 });

  test.each([
    [12, []],
    [11.5, ['gap 0,1']],
    [9, ['overlap 0,1']],
    [0, ['overlap 0,1']],
    [32, []],
    [33, ['margin 1']],
    [36, ['edge 1']],
  ])('squares of 10 mm at 0 and %d mm: %j', (x, expected) => {
    expect(troublesOf([at(0, 0), at(1, x)], [SQUARE, SQUARE])).toEqual(expected);
  });

  test('a symbol in a hole overlaps, and that comes before a word that is too small', () => {
    const masks = [{ ...SQUARE, minScale: 1 }, AWKWARD.ring];
    expect(troublesOf([at(0, 0, 0.5), at(1, 0, 0.3)], masks)).toEqual(['overlap 0,1', 'small 0']);
  });

  test.each(['packed', 'power', 'voronoi', 'random'])('a card fresh from %s has none', (method) => {
    const layout = createDeckLayout(DECK, MASKS.map(createPaddedBody), { ...CARD, method });
    expect([0, 5, 12].flatMap((card) => troublesOf(layout.layOut(card, 0), MASKS))).toEqual([]);
  });
});

describe('arranging by hand', () => {
  const pose = { x: 10, y: 0, radius: 5, turn: 1 };

  test('a drag moves, turns or resizes by as much as the pointer did', () => {
    expect(dragged(pose, 'move', [12, 1], [2, 5], CARD)).toEqual({ ...pose, x: 0, y: 4 });
    expect(dragged(pose, 'turn', [16, 0], [10, 9], CARD)).toEqual({ ...pose, turn: 1 + Math.PI / 2 });
    expect(dragged(pose, 'resize', [16, 0], [10, 9], CARD)).toEqual({ ...pose, radius: 8 });
  });

  test('a symbol can neither leave the card nor vanish', () => {
    expect(dragged(pose, 'move', [10, 0], [500, 7], CARD)).toMatchObject({ x: 40, y: 7 });
    expect(dragged(pose, 'move', [10, 0], [300, 400], { shape: 'circle', width: 100 })).toMatchObject({
      x: 30,
      y: 40,
    });
    expect(dragged(pose, 'resize', [30, 0], [10, 0], CARD).radius).toBeGreaterThan(0.5);
    expect(nudged({ ...pose, radius: 50 }, 'larger', CARD).radius).toBe(50);
  });
});

test('a card does not depend on those laid out before it, and each attempt gives another', () => {
  const [fresh, used] = [0, 1].map(() => createDeckLayout(DECK, MASKS.map(createPaddedBody), CARD));
  used.layOut(2, 0);
  expect(used.layOut(3, 1)).toEqual(fresh.layOut(3, 1));
  expect(used.layOut(3, 2)).not.toEqual(fresh.layOut(3, 1));
});

test.each(['power', 'voronoi'])('the steps of %s tile the card and end at its layout', (method) => {
  const layout = createDeckLayout(DECK, MASKS.map(createPaddedBody), {
    ...CARD,
    method,
    variation: 1,
    iterations: 6,
  });
  for (const card of DECK.cards.keys()) {
    const steps = [...layout.steps(card, 1)];
    expect(steps).toHaveLength(7);
    expect(steps[6].placed).toEqual(layout.layOut(card, 1));
    for (const { cells } of steps) {
      const areas = cells.map(({ corners }) => polygonArea(corners));
      expect(Math.min(...areas)).toBeGreaterThan(0);
      // Cells reach half a gap into the margin.
      expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(76 * 56);
    }
  }
});
