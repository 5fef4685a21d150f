import { base64 } from '@scure/base';
import moreUrl from '../../../../assets/symbols/catalogue/more-drawings.json?url';
import { drawings, grid } from '../../../../assets/symbols/drawings.json';
import { type FilledPath, FRAME, type PathStep } from '../../../../engine/cards/symbols/artwork.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import { type Canvas, createCanvas } from '../canvas.ts';
import { onFirstUse } from './catalogue-file.ts';

/** Paths of absolute M, L, C and Z steps, on a square grid that the ink spans. */
type Drawing = readonly { readonly fill: string; readonly evenOdd: boolean; readonly path: string }[];

const SHIPPED = new Map<string, Drawing>(Object.entries(drawings));
const loadMore = onFirstUse<Record<string, Drawing>>(moreUrl);

async function drawingOf(id: string): Promise<Drawing> {
  const shipped = SHIPPED.get(id);
  if (shipped) return shipped;
  const more = await loadMore();
  if (Object.hasOwn(more, id)) return more[id];
  throw new DigspotError('builtin-unknown', `symbol ${id}: not a built-in symbol`, { id });
}

export async function paintBuiltin(id: string, side: number): Promise<Canvas> {
  const drawing = await drawingOf(id);
  const context = createCanvas(side);
  context.scale(side / grid, side / grid);
  for (const { fill, evenOdd, path } of drawing) {
    context.fillStyle = fill;
    context.fill(new Path2D(path), evenOdd ? 'evenodd' : 'nonzero');
  }
  return context;
}

export async function builtinPaths(id: string): Promise<FilledPath[]> {
  return (await drawingOf(id)).map(({ fill, evenOdd, path }) => ({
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

/** The drawing as an SVG for `<img>` and `<image>`. One that ships with the page comes at once. */
export function builtinUrl(id: string): string | Promise<string> {
  const shipped = SHIPPED.get(id);
  return shipped ? toUrl(shipped) : drawingOf(id).then(toUrl);
}

function toUrl(drawing: Drawing): string {
  const paths = drawing.map(
    ({ fill, evenOdd, path }) => `<path fill="${fill}"${evenOdd ? ' fill-rule="evenodd"' : ''} d="${path}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${grid} ${grid}">${paths.join('')}</svg>`;
  return `data:image/svg+xml;base64,${base64.encode(new TextEncoder().encode(svg))}`;
}
