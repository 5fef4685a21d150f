// Judges cards from their placements and full masks alone. It shares no code with the layout methods:
// it samples every edge between an ink pixel and a blank one, and measures between the samples.

/** Millimetres between samples. A distance comes out too large by at most this. */
const SAMPLING = 0.1;
const studies = new WeakMap();

function study(mask) {
  if (studies.has(mask)) return studies.get(mask);
  const { width, height, alpha } = mask;
  const isInk = (x, y) => x >= 0 && y >= 0 && x < width && y < height && alpha[y * width + x] >= 128;
  const edges = [];
  let ink = 0;
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      if (isInk(x, y)) ink++;
      if (isInk(x, y) !== isInk(x, y - 1)) edges.push([x, y, 1, 0]);
      if (isInk(x, y) !== isInk(x - 1, y)) edges.push([x, y, 0, 1]);
    }
  }
  studies.set(mask, { edges, ink, isCovered: inkAndHoles(mask, isInk) });
  return studies.get(mask);
}

/** Whatever a flood from outside does not reach. */
function inkAndHoles({ width, height }, isInk) {
  const flooded = new Uint8Array((width + 2) * (height + 2));
  const isNear = (x, y) => x >= -1 && y >= -1 && x <= width && y <= height;
  const indexOf = (x, y) => (y + 1) * (width + 2) + x + 1;
  for (const front = [-1, -1]; front.length > 0; ) {
    const y = front.pop();
    const x = front.pop();
    if (!isNear(x, y) || isInk(x, y) || flooded[indexOf(x, y)]) continue;
    flooded[indexOf(x, y)] = 1;
    front.push(x + 1, y, x - 1, y, x, y + 1, x, y - 1);
  }
  return (x, y) => isNear(x, y) && !flooded[indexOf(x, y)];
}

function inkOutline(mask, { x, y, scale, rotation }) {
  const [cos, sin] = [scale * Math.cos(rotation), scale * Math.sin(rotation)];
  const parts = Math.ceil(scale / SAMPLING);
  const points = [];
  for (const [left, top, across, down] of study(mask).edges) {
    for (let part = 0; part <= parts; part++) {
      const u = left + (across * part) / parts - mask.width / 2;
      const v = top + (down * part) / parts - mask.height / 2;
      points.push({ x: x + cos * u - sin * v, y: y + sin * u + cos * v });
    }
  }
  return points;
}

function covers(mask, { x, y, scale, rotation }, point) {
  const [dx, dy] = [(point.x - x) / scale, (point.y - y) / scale];
  const u = dx * Math.cos(rotation) + dy * Math.sin(rotation) + mask.width / 2;
  const v = dy * Math.cos(rotation) - dx * Math.sin(rotation) + mask.height / 2;
  return study(mask).isCovered(Math.floor(u), Math.floor(v));
}

function distanceToEdge({ shape, width, height = width }, { x, y }) {
  if (shape === 'circle') return width / 2 - Math.sqrt(x * x + y * y);
  if (shape === 'rectangle') return Math.min(width / 2 - Math.abs(x), height / 2 - Math.abs(y));
  const normals = [30, 90, 150].map((degrees) => (degrees * Math.PI) / 180);
  return width / 2 - Math.max(...normals.map((angle) => Math.abs(x * Math.cos(angle) + y * Math.sin(angle))));
}

/** The least distance between two outlines, or `reach` if they come no closer. */
function leastDistance(outlines, reach) {
  const bins = new Map();
  const binOf = ({ x, y }) => Math.floor(x / reach) * 2 ** 14 + Math.floor(y / reach);
  const around = [-1, 0, 1].flatMap((column) => [-1, 0, 1].map((row) => column * 2 ** 14 + row));
  let least = reach ** 2;
  for (const outline of outlines) {
    const own = groupBy(outline, binOf);
    for (const [bin, points] of own) {
      for (const other of around.flatMap((step) => bins.get(bin + step) ?? [])) {
        for (const { x, y } of points) least = Math.min(least, (x - other.x) ** 2 + (y - other.y) ** 2);
      }
    }
    for (const [bin, points] of own) bins.set(bin, points.concat(bins.get(bin) ?? []));
  }
  return Math.sqrt(least);
}

/** The narrowest gap and margin in mm, and how many symbols lie on another's ink or in its hole. */
export function checkCard(placed, masks, options) {
  const outlines = placed.map((each) => inkOutline(masks[each.symbol], each));
  const isWithin = (outline, other) =>
    outline.some((point, at) => at % 16 === 0 && covers(masks[other.symbol], other, point));
  return {
    gap: leastDistance(outlines, options.gap + 0.5),
    margin: outlines
      .flat()
      .reduce((least, point) => Math.min(least, distanceToEdge(options, point)), Infinity),
    nested: outlines.filter((outline, at) =>
      placed.some((other, own) => own !== at && isWithin(outline, other)),
    ).length,
  };
}

export function checkDeck(cards, masks, options) {
  const checks = cards.map((placed) => checkCard(placed, masks, options));
  return {
    gap: Math.min(...checks.map(({ gap }) => gap)),
    margin: Math.min(...checks.map(({ margin }) => margin)),
    nested: checks.reduce((sum, { nested }) => sum + nested, 0),
  };
}

/** The square root of the ink's area, in mm. */
function sizeOf({ symbol, scale }, masks) {
  return scale * Math.sqrt(study(masks[symbol]).ink);
}

/** By card: the share of it that is ink, and its largest size over its smallest. */
export function measureCards(cards, masks, { shape, width, height = width }) {
  const area = {
    circle: (Math.PI * width ** 2) / 4,
    rectangle: width * height,
    hexagon: (Math.sqrt(3) * width ** 2) / 2,
  }[shape];
  const sizes = cards.map((placed) => placed.map((each) => sizeOf(each, masks)));
  return {
    inks: sizes.map((card) => card.reduce((sum, size) => sum + size ** 2, 0) / area),
    ratios: sizes.map((card) => Math.max(...card) / Math.min(...card)),
  };
}

/** By symbol: its largest size in the deck over its smallest. */
export function sizeSpans(cards, masks) {
  return [...groupBy(cards.flat(), ({ symbol }) => symbol).values()].map((appearances) => {
    const sizes = appearances.map((each) => sizeOf(each, masks));
    return Math.max(...sizes) / Math.min(...sizes);
  });
}

/** How many symbols are in the larger half of one card, and in the smaller half of another. */
export function countCrossing(cards, masks) {
  const sorted = cards.map((placed) => placed.toSorted((a, b) => sizeOf(a, masks) - sizeOf(b, masks)));
  const smaller = new Set(
    sorted.flatMap((card) => card.slice(0, card.length / 2)).map(({ symbol }) => symbol),
  );
  const larger = new Set(sorted.flatMap((card) => card.slice(card.length / 2)).map(({ symbol }) => symbol));
  return [...smaller].filter((symbol) => larger.has(symbol)).length;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
