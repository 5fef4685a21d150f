import { range } from '../../../shared/numbers.ts';
import { SCALE_BAR_STRIP } from '../sheet.ts';
import { type Drawing, placed, polyline, stroked } from './drawing.ts';
import type { AddLabel } from './faces.ts';

export const SCALE_BAR_LENGTH = 100;
const TICK_STEP = 10;
const PEN = { width: 0.2, colour: '#000000' };
const CAPTION = { width: 150, height: 3.6, size: 2.6, centred: true };

/** A ruler above its caption, about the middle of its strip. */
export async function scaleBar(caption: string, addLabel: AddLabel): Promise<Drawing> {
  const end = SCALE_BAR_LENGTH / 2;
  const base = SCALE_BAR_STRIP / 2 - CAPTION.height;
  const ticks = range(SCALE_BAR_LENGTH / TICK_STEP + 1).flatMap((tick) => {
    const x = tick * TICK_STEP - end;
    return polyline([
      [x, base],
      [x, base - (x % end === 0 ? 2.2 : 1.2)],
    ]);
  });
  const label = await addLabel({ ...CAPTION, text: caption });
  return [
    ...stroked(
      [
        ...polyline([
          [-end, base],
          [end, base],
        ]),
        ...ticks,
      ],
      PEN,
    ),
    ...placed({ x: 0, y: base + CAPTION.height / 2, turn: 0 }, label.drawing),
  ];
}
