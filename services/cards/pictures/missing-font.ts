// A character that no font has is drawn as a box, with the measures of a code point that Unicode has not assigned.
import { type Canvas, createCanvas } from './canvas.ts';

/** Firefox writes the code in the box, which is wider above U+FFFF. */
const UNASSIGNED = ['\u0378', '\u{50000}'];
const NEEDS_GLYPH = /[^\p{ASCII}\p{M}\s\p{Default_Ignorable_Code_Point}]/gu;

const isBox = new Map<string, boolean>();
let ruler: Canvas | undefined;

function measuresOf(character: string): string {
  ruler ??= Object.assign(createCanvas(1), { font: 'bold 1000px system-ui, sans-serif' });
  const ink = ruler.measureText(character);
  const { actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent, actualBoundingBoxDescent } =
    ink;
  return [
    ink.width,
    actualBoundingBoxLeft,
    actualBoundingBoxRight,
    actualBoundingBoxAscent,
    actualBoundingBoxDescent,
  ].join();
}

/** Whether this computer would draw any of the text as a box. */
export function lacksFont(text: string): boolean {
  return (text.match(NEEDS_GLYPH) ?? []).some((character) => {
    if (!isBox.has(character))
      isBox.set(character, UNASSIGNED.map(measuresOf).includes(measuresOf(character)));
    return isBox.get(character);
  });
}
