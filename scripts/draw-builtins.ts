// Writes assets/symbols/drawings.json: each built-in symbol of Fluent Emoji Flat as filled paths of absolute
// M, L, C and Z steps, trimmed and centred in a square grid. It also writes emoji.json, each symbol's character.
// Run it after a change to the list of symbols.
import { writeFileSync } from 'node:fs';
import { chars, icons } from '@iconify-json/fluent-emoji-flat';
import svgPath from 'svgpath';
import { BUILTIN_IDS } from '../assets/symbols/builtins.ts';

const GRID = 2048;
const SAMPLES_PER_CURVE = 32;
const KNOWN_ATTRIBUTES = new Set('d fill fill-rule clip-rule transform cx cy r rx ry'.split(' '));

type Attributes = Partial<Record<string, string>>;
type Step = readonly [command: string, ...values: number[]];

/** The shapes of an icon's markup, each with the attributes that it inherits from its groups. */
function readShapes(body: string): Attributes[] {
  const groups: Attributes[] = [];
  const shapes: Attributes[] = [];
  for (const [, closing, tag, text] of body.matchAll(/<(\/?)(\w+)([^>]*)>/g)) {
    const own = Object.fromEntries([...text.matchAll(/([\w-]+)="([^"]*)"/g)].map((match) => match.slice(1)));
    const unknown = Object.keys(own).find((name) => !KNOWN_ATTRIBUTES.has(name));
    if (unknown) throw new Error(`<${tag} ${unknown}> cannot be drawn as a filled path`);
    if (closing) groups.pop();
    else if (tag === 'g') groups.push({ ...groups.at(-1), ...own });
    else shapes.push({ ...groups.at(-1), ...own });
  }
  return shapes.filter(({ fill }) => fill !== 'none');
}

function ellipse(shape: Attributes): string {
  const [cx, cy, rx, ry] = [shape.cx, shape.cy, shape.rx ?? shape.r, shape.ry ?? shape.r].map(Number);
  return `M${cx - rx} ${cy}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** The shape's outline in lines and cubic curves only. */
function toSteps(shape: Attributes): Step[] {
  const steps: Step[] = [];
  const path = svgPath(shape.d ?? ellipse(shape)).transform(shape.transform ?? '');
  const towards = (from: number, control: number): number => from + ((control - from) * 2) / 3;
  path
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...values], _, x, y) => {
      const [a, b, c, d] = values.map(Number);
      if (command === 'H') steps.push(['L', a, y]);
      else if (command === 'V') steps.push(['L', x, a]);
      else if (command === 'Q')
        steps.push(['C', towards(x, a), towards(y, b), towards(c, a), towards(d, b), c, d]);
      else steps.push([command, ...values]);
    });
  return steps;
}

/** The least and greatest coordinate along one axis (0 is x) that the outlines reach. */
function extent(steps: readonly Step[], axis: number): [least: number, most: number] {
  const reached: number[] = [];
  for (const [command, ...values] of steps) {
    const [a, b, c] = values.filter((_, at) => at % 2 === axis);
    if (command === 'M' || command === 'L') reached.push(a);
    if (command !== 'C') continue;
    const from = reached[reached.length - 1];
    for (let sample = 1; sample <= SAMPLES_PER_CURVE; sample++) {
      const t = sample / SAMPLES_PER_CURVE;
      reached.push((1 - t) ** 3 * from + 3 * (1 - t) ** 2 * t * a + 3 * (1 - t) * t * t * b + t ** 3 * c);
    }
  }
  return [Math.min(...reached), Math.max(...reached)];
}

function draw(id: string): { fill: string; evenOdd: boolean; path: string }[] {
  const shapes = readShapes(icons.icons[id].body);
  const outlines = shapes.map(toSteps);
  const extents = [0, 1].map((axis) => extent(outlines.flat(), axis));
  const scale = GRID / Math.max(...extents.map(([least, most]) => most - least));
  const centre = extents.map(([least, most]) => (least + most) / 2);
  const onGrid = (value: number, at: number): number =>
    Math.round((value - centre[at % 2]) * scale + GRID / 2);
  return shapes.map(({ fill = '#000', 'fill-rule': rule }, at) => ({
    fill: fill.length === 4 ? fill.replace(/\w/g, '$&$&') : fill,
    evenOdd: rule === 'evenodd',
    path: outlines[at].map(([command, ...values]) => command + values.map(onGrid).join(' ')).join(''),
  }));
}

const drawings = Object.fromEntries(BUILTIN_IDS.map((id) => [id, draw(id)]));
const file = new URL('../assets/symbols/drawings.json', import.meta.url);
writeFileSync(file, `${JSON.stringify({ grid: GRID, drawings }, null, 2)}\n`);

const characterOf = (codes: string): string =>
  String.fromCodePoint(...codes.split('-').map((code) => Number.parseInt(code, 16)));
const characters = new Map(
  Object.entries(chars).map(([codes, id]) => [id, characterOf(codes).replaceAll('\ufe0f', '')]),
);
const emoji = Object.fromEntries(BUILTIN_IDS.map((id) => [id, characters.get(id)]));
writeFileSync(new URL('emoji.json', file), `${JSON.stringify(emoji, null, 2)}\n`);
