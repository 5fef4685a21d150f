import type { Dimensions } from '../sheet-grid.ts';
import { type Drawing, placed } from './drawing.ts';
import type { AddLabel, Label } from './faces.ts';

export interface RulesText {
  readonly title: string;
  readonly sections: readonly { readonly heading: string; readonly body: string }[];
}

export const COLUMN_WIDTH = 160;
const TOP = 22;
/** In mm; `above` is the space before the text. */
const STYLES = {
  title: { size: 9, height: 26, above: 0, bold: true },
  heading: { size: 5.2, height: 8, above: 8, bold: true },
  body: { size: 4.2, height: 36, above: 1.5, bold: false },
};
const ABOVE_EXAMPLE = 6;

/** The `example` stands between the title and the sections. */
export async function rulesSheet(
  rules: RulesText,
  example: Label,
  paper: Dimensions,
  addLabel: AddLabel,
): Promise<Drawing> {
  const parts: Drawing[] = [];
  let y = TOP;
  const append = ({ drawing, height }: Label, above: number): void => {
    parts.push(placed({ x: paper.width / 2, y: y + above + height / 2, turn: 0 }, drawing));
    y += above + height;
  };
  const write = async (text: string, { above, ...style }: typeof STYLES.body): Promise<void> =>
    append(await addLabel({ ...style, text, width: COLUMN_WIDTH }), above);

  await write(rules.title, STYLES.title);
  append(example, ABOVE_EXAMPLE);
  for (const { heading, body } of rules.sections) {
    await write(heading, STYLES.heading);
    await write(body, STYLES.body);
  }
  return parts.flat();
}
