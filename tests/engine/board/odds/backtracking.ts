// The rules of a position, written out as plainly as possible and sharing no code with the engine.

const TURN = { hex: ([q, r]) => [-r, q + r], square: ([x, y]) => [-y, x] };

function placements({ grid, cells }, { shape, rotate = true, mirror = false }) {
  const tileAt = new Map(cells.map((cell, tile) => [String(cell), tile]));
  const found = new Map();
  for (let turned of mirror ? [shape, shape.map(([a, b]) => [b, a])] : [shape]) {
    for (let turns = 0; turns < (rotate ? 6 : 1); turns++, turned = turned.map(TURN[grid])) {
      for (const [a, b] of cells) {
        const tiles = turned.map(([c, d]) =>
          tileAt.get(String([a + c - turned[0][0], b + d - turned[0][1]])),
        );
        if (!tiles.includes(undefined)) found.set(String(tiles.sort((x, y) => x - y)), tiles);
      }
    }
  }
  return [...found.values()];
}

/** The least distance at which two tiles count as apart is 1, or 2 where treasures may not touch. */
function clash({ grid, cells, mayTouch = true }, one, other) {
  return one.some((first) =>
    other.some((second) => {
      const [da, db] = [cells[first][0] - cells[second][0], cells[first][1] - cells[second][1]];
      const distance = Math.max(Math.abs(da), Math.abs(db), grid === 'hex' ? Math.abs(da + db) : 0);
      return distance < (mayTouch ? 1 : 2);
    }),
  );
}

export function emptyTiles({ hits = [], finds = [] }) {
  return [...hits.keys()].filter(
    (tile) => hits[tile] === 0 && !finds.some((find) => find.cells.includes(tile)),
  );
}

/** Every layout, as lists of `{ kind, tiles }`. `marks` stands in for the position's own. */
export function backtrack(position, marks = { empty: emptyTiles(position), finds: position.finds ?? [] }) {
  const options = position.treasures.map((treasure) =>
    placements(position, treasure).filter((tiles) => !tiles.some((tile) => marks.empty.includes(tile))),
  );
  const kinds = position.treasures.flatMap(({ count }, kind) => Array(count).fill(kind));
  const explains = ({ kind, tiles }, find) =>
    find.cells.every((tile) => tiles.includes(tile)) &&
    (find.treasure ?? kind) === kind &&
    (!find.complete || tiles.every((tile) => position.hits?.[tile] === 0));
  const layouts = [];
  const extend = (layout, from) => {
    if (layout.length === kinds.length) {
      if (marks.finds.every((find) => layout.some((placed) => explains(placed, find)))) layouts.push(layout);
      return;
    }
    const kind = kinds[layout.length];
    for (let at = layout.at(-1)?.kind === kind ? from : 0; at < options[kind].length; at++) {
      const tiles = options[kind][at];
      if (!layout.some((placed) => clash(position, placed.tiles, tiles)))
        extend([...layout, { kind, tiles }], at + 1);
    }
  };
  extend([], 0);
  return layouts;
}

/** The share of the layouts that cover each tile, with any treasure or with one `kind`. */
export function shares(position, layouts, kind) {
  const counts = position.cells.map(() => 0);
  for (const placed of layouts.flat()) {
    if ((kind ?? placed.kind) === placed.kind) for (const tile of placed.tiles) counts[tile]++;
  }
  return counts.map((count) => count / (layouts.length || 1));
}

export function layoutKey(layout) {
  return String(layout.map(({ kind, tiles }) => `${kind}:${tiles.join('+')}`).sort());
}
