import { createCanvas, Path2D } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { parseDeck } from '../../../../engine/cards/document/stored-deck.ts';
import { cardCorners, grownCard } from '../../../../engine/cards/layout/outline.ts';
import { pictureOnBacks } from '../../../../engine/cards/print/faces/back-picture.ts';
import { pathData } from '../../../../engine/cards/print/paths.ts';
import version1 from '../../../fixtures/formats/stand-ins-1.json';
import { renderPdf } from '../../../support/render-pdf.ts';
import { blockArtwork, CIRCLE, few, print, SQUARE, settings } from './decks.ts';
import { FINE, isRed, near } from './ink.ts';
import { plainImage } from './plain-image.ts';

describe('backs', () => {
  const boxes = async (changes) =>
    (await renderPdf(await print(few(SQUARE, 2), changes))).map((page) => page.inkBox());

  test('lie behind their fronts on a half-filled sheet, over either edge', async () => {
    const [front, long] = await boxes({ backs: 'long-edge' });
    expect(long).toMatchObject(near({ left: 210 - front.right, right: 210 - front.left, top: front.top }));
    const [, short] = await boxes({ backs: 'short-edge' });
    expect(short).toMatchObject(near({ left: front.left, right: front.right, top: 297 - front.bottom }));
  });

  test('on paper that lies on its side, the long edge is the top one', async () => {
    const [front, back] = await boxes({ backs: 'long-edge', landscape: true });
    expect(back).toMatchObject(near({ left: front.left, right: front.right, top: 210 - front.bottom }));
  });

  test('of a version 1 deck keep their pale frame', async () => {
    const [{ record }] = version1;
    const old = parseDeck({ ...record, print: { ...record.print, backs: 'long-edge', rules: true } }).print;
    const [, back, rules] = await renderPdf(await print(few(SQUARE, 2), old));
    const { left, top } = back.inkBox();
    expect(back.colourAt(left + 2, top + 2)).toEqual([0xfb, 0xe7, 0xbd]);
    expect(rules.inkBox()).not.toBeNull();
  });

  test('from a picture cover the card and its bleed, in proportion', async () => {
    const back = {
      ...settings().back,
      style: 'picture',
      picture: { id: 'a', width: 400, height: 100 },
      showsTitle: false,
    };
    const artwork = async (use) =>
      use.art.kind === 'backPicture'
        ? { kind: 'png', bytes: plainImage('png', 'red', 4, 1), width: 256, height: 64 }
        : blockArtwork(use);
    const deck = { ...few(SQUARE, 2), cards: [[]] };
    const [, page] = await renderPdf(
      await print(deck, { backs: 'long-edge', bleed: 3, back }, { artwork }),
      FINE,
    );
    expect(page.inkBox({}, isRed)).toMatchObject(near({ width: 66, height: 66 }));
  });

  test('show only the part of their picture that the slider chose, and none once they are off', () => {
    const picture = { id: 'a', width: 400, height: 100, position: 1 };
    const chosen = settings({ backs: 'long-edge', back: { ...settings().back, style: 'picture', picture } });
    const shown = new Path2D(pathData(pictureOnBacks(CIRCLE, chosen).shown));
    const context = createCanvas(1, 1).getContext('2d');
    const points = [
      [350, 50],
      [301, 50],
      [297, 50],
      [390, 10],
    ];
    expect(points.map(([x, y]) => context.isPointInPath(shown, x, y))).toEqual([true, true, false, false]);
    expect(pictureOnBacks(CIRCLE, { ...chosen, backs: 'none' })).toBeUndefined();
    expect(pictureOnBacks(CIRCLE, { ...chosen, back: { ...chosen.back, style: 'pattern' } })).toBeUndefined();
  });

  test.each([CIRCLE, { shape: 'rectangle', width: 63, height: 88 }, { shape: 'hexagon', width: 70 }])(
    'keep their pattern clear of the rim of a %o',
    async (card) => {
      const [page] = await renderPdf(
        await print({ ...few(card, 2), cards: [[]] }, { backs: 'long-edge' }),
        100,
        [2],
      );
      const { x, y } = page.inkBox();
      const coloursAt = (inset) => {
        const corners = cardCorners(grownCard(card, -inset));
        const points = corners.flatMap(([fromX, fromY], at) => {
          const [toX, toY] = corners[(at + 1) % corners.length];
          return Array.from({ length: 40 }, (_, step) => [
            fromX + ((toX - fromX) * step) / 40,
            fromY + ((toY - fromY) * step) / 40,
          ]);
        });
        return new Set(points.map(([across, down]) => `${page.colourAt(x + across, y + down)}`)).size;
      };
      expect([coloursAt(1), coloursAt(2.5)]).toEqual([1, 1]);
      expect(coloursAt(5)).toBeGreaterThan(2);
    },
  );

  test('alone move with the offset', async () => {
    const [front, back] = await boxes({ backs: 'long-edge' });
    const moved = await boxes({ backs: 'long-edge', backOffsetX: 3, backOffsetY: -2 });
    expect(moved[0]).toEqual(front);
    expect(moved[1]).toMatchObject(near({ x: back.x + 3, y: back.y - 2 }));
  });

  test('reach past the cut by the bleed', async () => {
    const [front, back] = await boxes({ backs: 'long-edge', bleed: 3 });
    expect([front, back]).toMatchObject([
      near({ width: 126.2, height: 60.2 }),
      near({ width: 132, height: 66 }),
    ]);
  });
});
