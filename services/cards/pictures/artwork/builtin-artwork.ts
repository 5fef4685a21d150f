import { base64 } from '@scure/base';
import { drawings, grid } from '../../../../assets/symbols/drawings.json';
import { type FilledPath, FRAME, type PathStep } from '../../../../engine/cards/symbols/artwork.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { type Canvas, createCanvas } from '../canvas.ts';

/** Paths of absolute M, L, C and Z steps, on a square grid that the ink spans. */
type Drawing = readonly { readonly fill: string; readonly evenOdd: boolean; readonly path: string }[];

const DRAWINGS = new Map<string, Drawing>(Object.entries(drawings));

function drawingOf(id: string): Drawing {
  const drawing = DRAWINGS.get(id);
  if (!drawing) throw new DigspotError('builtin-unknown', `symbol ${id}: not a built-in symbol`, { id });
  return drawing;
}

export function paintBuiltin(id: string, side: number): Canvas {
  const context = createCanvas(side);
  context.scale(side / grid, side / grid);
  for (const { fill, evenOdd, path } of drawingOf(id)) {
    context.fillStyle = fill;
    context.fill(new Path2D(path), evenOdd ? 'evenodd' : 'nonzero');
  }
  return context;
}

export function builtinPaths(id: string): FilledPath[] {
  return drawingOf(id).map(({ fill, evenOdd, path }) => ({
    fill,
    evenOdd,
    steps: path.split(/(?=[MLCZ])/).map(toStep),
  }));
}

function toStep(text: string): PathStep {
  const [a, b, c, d, e, f] = text
    .slice(1)
    .split(' ')
    .map((value) => (Number(value) * FRAME) / grid);
  const [command] = text;
  if (command === 'M' || command === 'L') return [command, a, b];
  return command === 'C' ? [command, a, b, c, d, e, f] : ['Z'];
}

/** The drawing as an SVG for `<img>` and `<image>`, or undefined for an id from a later release. */
export function builtinUrl(id: string): string | undefined {
  const paths = DRAWINGS.get(id)?.map(
    ({ fill, evenOdd, path }) => `<path fill="${fill}"${evenOdd ? ' fill-rule="evenodd"' : ''} d="${path}"/>`,
  );
  if (!paths) return undefined;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${grid} ${grid}">${paths.join('')}</svg>`;
  return `data:image/svg+xml;base64,${base64.encode(new TextEncoder().encode(svg))}`;
}
