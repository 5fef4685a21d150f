import { range } from '../../../shared/numbers.ts';
import { type Drawing, placed, stroked } from '../drawing.ts';
import type { PrintDesign } from '../faces/print-design.ts';
import { polyline } from '../paths.ts';
import { MM_PER_INCH } from '../printable.ts';
import { SCALE_BAR_STRIP } from '../sheets/plan-sheet.ts';
import { textBlock } from '../text-block.ts';

/** By unit: the bar's length in mm, and the steps that it is marked in. */
const SCALE_BARS = { mm: { length: 100, steps: 10 }, inch: { length: 4 * MM_PER_INCH, steps: 8 } };
const PEN = { width: 0.2, colour: '#000000' };
const CAPTION = { width: 130, height: 3.6, size: 2.6 };

/** A ruler above its caption, about the middle of its strip. */
export function scaleBar({ settings, texts, measure }: PrintDesign): Drawing {
  const { length, steps } = SCALE_BARS[settings.unit];
  const base = SCALE_BAR_STRIP / 2 - CAPTION.height;
  const ticks = range(steps + 1).flatMap((tick) => {
    const x = (tick / steps - 0.5) * length;
    return polyline([
      [x, base],
      [x, base - (tick % (steps / 2) === 0 ? 2.2 : 1.2)],
    ]);
  });
  const caption = textBlock({ ...CAPTION, text: texts.scaleBar }, measure);
  return [
    stroked(
      [
        ...polyline([
          [-length / 2, base],
          [length / 2, base],
        ]),
        ...ticks,
      ],
      PEN,
    ),
    placed({ y: base + CAPTION.height / 2 }, caption.drawing),
  ];
}
