import { expect, it } from 'vitest';
import { displayP3ToSrgb } from '../../../../engine/cards/pictures/display-p3.ts';

it("gives sRGB's yellow and red for their Display P3 values, and leaves every grey as it is", () => {
  const greys = Array.from({ length: 256 }, (_, grey) => [grey, grey, grey, 255]).flat();
  const data = Uint8ClampedArray.of(255, 255, 84, 255, 234, 51, 35, 255, ...greys);
  displayP3ToSrgb({ width: data.length / 4, height: 1, data });
  const expected = [255, 255, 0, 255, 255, 0, 0, 255, ...greys];
  expect(expected.filter((value, at) => Math.abs(value - data[at]) > (at < 8 ? 2 : 0))).toEqual([]);
});
