// The models are stood in for by colour: a face is a yellow square, and the subject is whatever is not green.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cropBox } from '../../../../engine/cards/pictures/crop.ts';
import { nextCutStep, withFaces } from '../../../../engine/cards/pictures/cut.ts';
import { findFaces } from '../../../../engine/cards/pictures/faces.ts';
import { findShape } from '../../../../engine/cards/pictures/find-shape.ts';
import { boxAroundMask, planeOf } from '../../../../engine/cards/pictures/plane.ts';
import { findRegions, withRegions } from '../../../../engine/cards/pictures/regions.ts';
import { peopleOf } from '../../../../engine/cards/pictures/split.ts';
import { box, disc, drawing, pixelsOf } from '../../../support/pictures.ts';
import { picture } from '../symbols/support.ts';

const face = (x, y, size) => ({ x: x - size / 2, y: y - size / 2, width: size, height: size });

function person(context, { x, y, width: size }) {
  box(context, 'red', x - size / 2, y + 1.1 * size, 2 * size, 7 * size);
  disc(context, 'red', x + size / 2, y + 0.45 * size, 0.72 * size);
  box(context, 'yellow', x, y, size, size);
}

function scene(faces, paint = (_context) => {}) {
  const canvas = drawing(1200, 900, 'green', (context) => {
    paint(context);
    for (const one of faces) person(context, one);
  });
  const pixels = ({ x, y, width, height }, size) =>
    pixelsOf(
      drawing(size.width, size.height, 'green', (context) =>
        context.drawImage(canvas, x, y, width, height, 0, 0, size.width, size.height),
      ),
    );
  return { width: 1200, height: 900, pixels };
}

const models = {
  /** Like the real one, it is unsure of small faces and blind to tiny ones. */
  async detectFaces(pixels, least) {
    const isYellow = (at) => pixels.data[4 * at] > 200 && pixels.data[4 * at + 1] > 200;
    const blank = planeOf(pixels, () => 0);
    return findRegions(pixels, isYellow)
      .map((region) => boxAroundMask(withRegions(blank, [region], 1), { x: 0, y: 0, width: pixels.width }))
      .map((found) => ({ ...found, score: Math.min(0.9, found.width / 60) }))
      .filter(({ score }) => score >= least);
  },
  predictSubject: async (pixels) => planeOf(pixels, (at) => (pixels.data[4 * at] > 124 ? 1 : 0)),
};

async function cut(photo, fields, seek?) {
  const found = await findShape(photo, { symbol: picture('a', fields), seek }, models);
  const { shape, area } = found;
  const keeps = (x, y) => {
    const [column, row] = [x - area.x, y - area.y].map((at) => Math.floor((at * shape.width) / area.width));
    return column >= 0 && column < shape.width && shape.data[row * shape.width + column] > 0.5;
  };
  return { ...found, keeps, box: boxAroundMask(shape, area) };
}

it('finds each face once, from left to right, with those that only a finer look shows but no passer-by', async () => {
  const faces = [face(150, 200, 30), face(400, 200, 70), face(700, 220, 40)];
  const found = await findFaces(scene([...faces, face(1000, 200, 23)]), models.detectFaces);
  expect(found).toHaveLength(3);
  found.forEach((frame, at) => {
    for (const key in frame) expect(Math.abs(frame[key] - faces[at][key])).toBeLessThan(3);
  });
});

it('takes nothing for a face that looks like one only from afar', async () => {
  const fromAfar = async (pixels, least) => (pixels.width > 224 ? models.detectFaces(pixels, least) : []);
  expect(await findFaces(scene([face(600, 300, 160)]), fromAfar)).toEqual([]);
});

describe('a person', () => {
  const standing = [face(600, 200, 60)];

  it('becomes head and shoulders with a rounded lower edge', async () => {
    const { head, keeps, box } = await cut(scene(standing), { faces: standing });
    expect([head, box.height < 150]).toEqual([true, true]);
    expect([keeps(600, 165), keeps(600, 265), keeps(545, 265), keeps(655, 265)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('is a whole figure on request', async () => {
    const { head, box } = await cut(scene(standing), { faces: standing, face: 0, head: true }, 'figure');
    expect([head, box.height > 480]).toEqual([undefined, true]);
  });

  it('on a boat leaves it a boat', async () => {
    const sailor = [face(600, 300, 30)];
    const boat = scene(sailor, (context) => box(context, 'red', 200, 500, 800, 200));
    const { head, keeps } = await cut(boat, { faces: sailor });
    expect([head, keeps(250, 600), keeps(600, 300)]).toEqual([undefined, true, true]);
  });

  it('too far away to be seen at first is found within the subject', async () => {
    const far = scene([face(600, 300, 20)]);
    expect(await findFaces(far, models.detectFaces)).toEqual([]);
    expect((await cut(far, { faces: [] })).head).toBe(true);
  });

  it.each(['head', 'figure'])('of a group has nothing of a neighbour, as a %s', async (seek) => {
    const faces = [face(500, 200, 80), face(625, 210, 80)];
    const { keeps } = await cut(scene(faces), { faces, face: 0, head: true }, seek);
    expect([keeps(500, 200), keeps(500, 285), keeps(578, 210), keeps(585, 275)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('keeps none of the shirt of someone who stands behind, though it lies where hair might', async () => {
    const [front, behind] = [face(500, 320, 80), face(570, 180, 80)];
    const photo = scene([], (context) => {
      box(context, 'magenta', 490, 230, 160, 500);
      box(context, 'red', 420, 368, 160, 400);
      box(context, 'red', 466, 250, 68, 130);
      box(context, 'yellow', behind.x, behind.y, 80, 90);
    });
    const { keeps } = await cut(photo, { faces: [front, behind], face: 0, head: true });
    expect([keeps(528, 305), keeps(541, 305), keeps(500, 400)]).toEqual([true, false, true]);
  });
});

it('leaves a group whole if the model misses one of them, and offers a head for each', async () => {
  const faces = [face(300, 200, 60), face(600, 200, 60), face(900, 200, 60)];
  const { isDoubtful } = await cut(scene(faces.slice(1)), { faces });
  const waiting = picture('a', { width: 1200, height: 900, treatment: 'round', status: 'waiting', faces });
  const findCut = async () => ({ found: 'subject', mask: 'm', box: faces[1], isDoubtful });
  const after = (await nextCutStep({ findCut }, waiting, {})).edit(waiting);
  expect(after.treatment).toBe('whole');
  expect(peopleOf(after).map(({ face, crop }) => [face, crop.x])).toEqual([
    [0, 0.25],
    [1, 0.5],
    [2, 0.75],
  ]);
});

it('crops round through no face, and holds at least one', () => {
  const place = fc.record({ x: fc.integer({ min: 150, max: 750 }), y: fc.integer({ min: 150, max: 1450 }) });
  const property = fc.property(
    fc.array(place, { minLength: 1, maxLength: 4 }),
    fc.integer({ min: 40, max: 110 }),
    (places, size) => {
      const faces = places.map(({ x, y }) => face(x, y, size));
      const photo = picture('a', { width: 900, height: 1600, treatment: 'round', status: 'waiting' });
      const { x, y, width } = cropBox(photo, withFaces(photo, faces).crop);
      const depths = places.map(
        (one) => width / 2 - Math.hypot(one.x - x - width / 2, one.y - y - width / 2),
      );
      expect(Math.min(...depths.map(Math.abs))).toBeGreaterThan(size / 2);
      expect(Math.max(...depths)).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});
