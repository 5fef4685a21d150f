import { expect, test } from 'vitest';
import { fittedBox } from '../../../../engine/board/overlay/object-fit.ts';

const CONTENT = { x: 10, y: 20, width: 400, height: 400 };

// Worked out by hand from CSS Images 3, "Sizing Objects" and "Positioning Objects".
test.each([
  ['fill', '50% 50%', [200, 100], [10, 20, 400, 400]],
  ['contain', '50% 50%', [200, 100], [10, 120, 400, 200]],
  ['contain', '0% 100%', [200, 100], [10, 220, 400, 200]],
  ['cover', '25% 50%', [200, 100], [-90, 20, 800, 400]],
  ['none', '-5px 12.5px', [200, 100], [5, 32.5, 200, 100]],
  ['none', 'calc(100% - 30px) calc(50% + 8px)', [200, 100], [180, 178, 200, 100]],
  ['scale-down', '50% 50%', [200, 100], [110, 170, 200, 100]],
  ['scale-down', '50% 50%', [400, 800], [110, 20, 200, 400]],
])('%s at %s of a picture of %j', (objectFit, objectPosition, [across, down], [x, y, width, height]) => {
  const box = fittedBox(CONTENT, { width: across, height: down }, { objectFit, objectPosition });
  expect(box).toEqual({ x, y, width, height });
});
