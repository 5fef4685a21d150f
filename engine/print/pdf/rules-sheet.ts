import type { Size } from '../packing.ts';
import { type Drawing, placed } from './drawing.ts';
import type { AddLabel } from './faces.ts';

export interface Rules {
  readonly title: string;
  readonly sections: readonly { readonly heading: string; readonly body: string }[];
}

const COLUMN_WIDTH = 160;
const TOP = 22;
/** In mm; `above` is the space before the text. */
const STYLES = {
  title: { size: 9, height: 26, above: 0, bold: true },
  heading: { size: 5.2, height: 8, above: 8, bold: true },
  body: { size: 4.2, height: 36, above: 1.5, bold: false },
};

export async function rulesSheet(rules: Rules, paper: Size, addLabel: AddLabel): Promise<Drawing> {
  const blocks = [
    { ...STYLES.title, text: rules.title },
    ...rules.sections.flatMap(({ heading, body }) => [
      { ...STYLES.heading, text: heading },
      { ...STYLES.body, text: body },
    ]),
  ];
  const parts: Drawing[] = [];
  let y = TOP;
  for (const { above, ...box } of blocks) {
    const label = await addLabel({ ...box, width: COLUMN_WIDTH });
    parts.push(placed({ x: paper.width / 2, y: y + above + label.height / 2, turn: 0 }, label.drawing));
    y += above + label.height;
  }
  return parts.flat();
}
