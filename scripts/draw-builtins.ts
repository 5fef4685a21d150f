// Writes the drawings of Fluent Emoji Flat and their names into assets/symbols. A drawing is filled paths of absolute
// M, L, C and Z steps, trimmed and centred in a square grid. Run it after a change to the list of built-in symbols.
import { readFileSync, writeFileSync } from 'node:fs';
import { chars, icons } from '@iconify-json/fluent-emoji-flat';
import { Path2D, StrokeCap } from '@napi-rs/canvas';
import { DomUtils, parseDocument } from 'htmlparser2';
import svgPath from 'svgpath';
import { BUILTIN_IDS } from '../assets/symbols/builtins.ts';
import { WORD_LANGUAGES } from '../assets/symbols/grammars.ts';
import type { DrawingNames } from '../engine/cards/drawings/name-index.ts';
import { termOf } from '../engine/cards/drawings/reading.ts';

const GRID = 2048;
const SAMPLES_PER_CURVE = 32;
/** Fainter shapes are highlights and shadows, which a flat drawing does without. */
const LEAST_OPACITY = 0.5;
/** Regional words that count for the language. */
const REGIONS: Partial<Record<string, string>> = { en: 'en-gb', es: 'es-mx' };

type Attributes = Partial<Record<string, string>>;
type Step = readonly [command: string, ...values: number[]];
type Markup = ReturnType<typeof DomUtils.findAll>[number];

/** The filled shapes of an icon's markup, each with the attributes that it inherits. Clips and filters are left out. */
function readShapes(body: string): Attributes[] {
  const root = parseDocument(body, { xmlMode: true }).children;
  const byId = (reference = ''): Markup[] =>
    DomUtils.findAll(({ attribs }) => attribs.id === reference.match(/#([\w-]+)/)?.[1], root);
  function flatColour(paint = '#000'): string {
    if (!paint.startsWith('url')) return paint;
    const stops = DomUtils.getElementsByTagName('stop', byId(paint));
    return stops[Math.floor((stops.length - 1) / 2)].attribs['stop-color'];
  }
  function shapesOf({ name, attribs, children }: Markup, inherited: Attributes): Attributes[] {
    const transform = [inherited.transform, attribs.transform].filter(Boolean).join(' ');
    const own: Attributes = { ...inherited, ...attribs, transform };
    if (name === 'defs' || Number(own.opacity ?? 1) < LEAST_OPACITY) return [];
    if (name === 'use') return byId(attribs.href).flatMap((used) => shapesOf(used, own));
    if (name === 'g')
      return children.filter((node) => 'attribs' in node).flatMap((child) => shapesOf(child, own));
    const d = own.d ?? (name === 'rect' ? rectangle(own) : ellipse(own));
    const line = own.stroke ? [{ transform, d: outlineOf(d, own), fill: own.stroke }] : [];
    return [{ ...own, d, fill: flatColour(own.fill) }, ...line];
  }
  return root
    .filter((node) => 'attribs' in node)
    .flatMap((element) => shapesOf(element, {}))
    .filter(({ fill }) => fill !== 'none');
}

function outlineOf(d: string, shape: Attributes): string {
  const cap = shape['stroke-linecap'] === 'round' ? StrokeCap.Round : StrokeCap.Butt;
  return new Path2D(d).stroke({ width: Number(shape['stroke-width'] ?? 1), cap }).toSVGString();
}

function rectangle(shape: Attributes): string {
  const [x, y, width, height, radius] = ['x', 'y', 'width', 'height', 'rx'].map((key) =>
    Number(shape[key] ?? 0),
  );
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path.toSVGString();
}

function ellipse(shape: Attributes): string {
  const [cx, cy, rx, ry] = [shape.cx, shape.cy, shape.rx ?? shape.r, shape.ry ?? shape.r].map(Number);
  return `M${cx - rx} ${cy}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** The shape's outline in lines and cubic curves only. */
function toSteps(shape: Attributes): Step[] {
  const steps: Step[] = [];
  const path = svgPath(shape.d ?? '').transform(shape.transform ?? '');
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

interface Emoji {
  readonly hexcode: string;
  readonly unicode: string;
  readonly label: string;
  readonly tags?: readonly string[];
  readonly group?: number;
}

function emojiIn(language: string): Map<string, Emoji> {
  const file = new URL(`${language}/compact.json`, import.meta.resolve('emojibase-data/package.json'));
  const all: Emoji[] = JSON.parse(readFileSync(file, 'utf8'));
  return new Map(all.map((emoji) => [keyOf(emoji.hexcode), emoji]));
}

const keyOf = (codes: string): string => codes.toLowerCase().replace(/-fe0f|\b0+/g, '');
const drawn = new Map(Object.entries(chars).map(([codes, id]) => [keyOf(codes), id]));
const listed = [...emojiIn('en')].flatMap(([key, { unicode, group = -1 }]) => {
  const id = drawn.get(key);
  return id ? { key, id, emoji: unicode.replaceAll('\ufe0f', ''), group } : [];
});

function namesIn(language: string): string[] {
  const [main, regional] = [language, REGIONS[language] ?? language].map(emojiIn);
  return listed.map(({ key }) => {
    const [one, other] = [main.get(key), regional.get(key)];
    const labels = new Set([one?.label ?? '', other?.label ?? '']);
    const keywords = new Set([...(one?.tags ?? []), ...(other?.tags ?? [])].map(termOf));
    return `${[...labels].join('|')};${[...keywords].join('|')}`;
  });
}

function write(name: string, text: string): void {
  writeFileSync(new URL(`../assets/symbols/${name}`, import.meta.url), `${text}\n`);
}

/** A line an entry, for files that are too large to indent. */
function inLines(entries: readonly [string, unknown][]): string {
  return `{\n${entries.map((entry) => entry.map((part) => JSON.stringify(part)).join(':')).join(',\n')}\n}`;
}

const usual = new Set<string>(BUILTIN_IDS);
const emojiOf = new Map(listed.map(({ id, emoji }) => [id, emoji]));
const names: DrawingNames = {
  drawings: listed.map(({ id, emoji, group }) => [id, emoji, group]),
  ...Object.fromEntries(WORD_LANGUAGES.map((language) => [language, namesIn(language)])),
};
const drawings = Object.fromEntries(BUILTIN_IDS.map((id) => [id, draw(id)]));
write('drawings.json', JSON.stringify({ grid: GRID, drawings }, null, 2));
write(
  'emoji.json',
  JSON.stringify(Object.fromEntries(BUILTIN_IDS.map((id) => [id, emojiOf.get(id)])), null, 2),
);
write(
  'catalogue/more-drawings.json',
  inLines(listed.filter(({ id }) => !usual.has(id)).map(({ id }) => [id, draw(id)])),
);
write('catalogue/drawing-names.json', inLines(Object.entries(names)));
