type Cell = [number, number];

function rectangle(width: number, height: number): Cell[] {
  return Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
}

function pieces(count: number, width: number, height = 1) {
  return { shape: rectangle(width, height), count };
}

/** The columns that each row of the Stella Sora board fills, from the top. */
// biome-ignore format: one line shows the board's symmetry
const STELLA_ROWS = [[-1, 1], [-2, 0, 2], [-3, -1, 1, 3], [-2, 0, 2], [-3, -1, 1, 3], [-2, 0, 2], [-1, 1]];

// biome-ignore format: one shape a line
const STELLA_SIGNALS: { name: string; shape: Cell[]; count: number }[] = [
  { name: 'single', shape: [[0, 0]], count: 0 },
  { name: 'pair', shape: [[0, 0], [1, 0]], count: 1 },
  { name: 'line', shape: [[0, 0], [1, 0], [2, 0]], count: 1 },
  { name: 'triangle', shape: [[0, 0], [1, 0], [0, 1]], count: 1 },
];

/** From the game's tables, as published in AutumnVN/StellaSoraData. The durability is inferred. */
export const STELLA_SORA = {
  id: 'stellaSora',
  name: 'Stella Sora',
  date: '2026-08',
  grid: 'hex' as const,
  pointy: false,
  cells: STELLA_ROWS.flatMap((row, y) => row.map((q): Cell => [q, (y - 3 - q) / 2])),
  treasures: STELLA_SIGNALS,
  signals: 3,
  skillSlots: 2,
  mayTouch: true,
  reveal: 'placement' as const,
  durability: { hits: { fragile: 1, normal: 1, hard: 2, superHard: 3 }, chains: true },
  words: 'dig' as const,
};

const PLAIN_SQUARES = {
  grid: 'square' as const,
  pointy: false,
  mayTouch: true,
  durability: { hits: { normal: 1 }, chains: true },
};

/** The rectangles that Blue Archive's items have. */
// biome-ignore format: the sizes read best in one line
export const ITEM_SHAPES = [[2, 1], [3, 1], [4, 1], [2, 2], [3, 2], [4, 2], [3, 3]].map(([width, height]) =>
  rectangle(width, height),
);

/** The ships of the fleets that Battleship is played with. */
export const SHIP_SHAPES = [5, 4, 3, 2, 1].map((length) => rectangle(length, 1));

/** A round's items, each as [count, width, height]. */
type Items = [number, number, number][];

/**
 * The item sets, newest first, with their months on the Japanese server. A `cycle` of rounds is played so many
 * `times`, and `after` them one round repeats. From the history of terry-u16/schale-inventory-management, and
 * 0rnot/arona-guide for August 2026.
 */
// biome-ignore format: one cycle a line
const ITEM_SETS: { months: string[]; cycle: Items[]; times: number; after: Items }[] = [
  {
    months: ['2026-08'],
    cycle: [[[1, 3, 2], [3, 4, 1], [4, 3, 1]], [[1, 4, 2], [4, 2, 2], [3, 2, 1]], [[1, 3, 3], [3, 2, 2], [3, 3, 1]], [[2, 3, 2], [3, 2, 2], [2, 3, 1]]],
    times: 3, after: [[2, 4, 2], [2, 4, 1], [2, 3, 1]],
  },
  {
    months: ['2026-06', '2026-03', '2025-06', '2024-12'],
    cycle: [[[2, 3, 2], [5, 3, 1], [2, 2, 1]], [[1, 4, 2], [2, 4, 1], [5, 3, 1]], [[1, 3, 3], [4, 2, 2], [3, 2, 1]]],
    times: 2, after: [[2, 4, 2], [3, 3, 1], [6, 2, 1]],
  },
  {
    months: ['2026-05', '2025-10'],
    cycle: [[[1, 4, 2], [2, 3, 2], [3, 2, 2]], [[2, 4, 1], [3, 3, 1], [7, 2, 1]]],
    times: 2, after: [[1, 3, 3], [1, 4, 2], [2, 3, 2]],
  },
  {
    months: ['2026-01', '2024-09'],
    cycle: [[[1, 3, 2], [5, 3, 1], [2, 2, 1]], [[1, 4, 2], [2, 2, 2], [3, 3, 1]], [[1, 3, 3], [3, 4, 1], [2, 2, 1]]],
    times: 2, after: [[2, 2, 2], [3, 3, 1], [6, 2, 1]],
  },
  {
    months: ['2025-03'],
    cycle: [[[1, 4, 2], [2, 3, 2], [3, 2, 2]], [[1, 3, 3], [3, 3, 2], [2, 3, 1]], [[2, 4, 1], [4, 3, 1], [6, 2, 1]]],
    times: 2, after: [[1, 3, 3], [1, 4, 2], [2, 3, 2]],
  },
  {
    months: ['2024-06'],
    cycle: [[[1, 4, 2], [2, 3, 2], [2, 2, 2]], [[1, 3, 3], [2, 3, 2], [2, 3, 1]], [[2, 4, 1], [3, 3, 1], [5, 2, 1]]],
    times: 2, after: [[1, 3, 3], [1, 4, 2], [2, 3, 2]],
  },
  {
    months: ['2024-04'],
    cycle: [[[1, 3, 2], [3, 3, 1], [5, 2, 1]], [[1, 4, 2], [2, 2, 2], [3, 3, 1]], [[1, 3, 3], [2, 4, 1], [4, 2, 1]]],
    times: 2, after: [[2, 2, 2], [3, 3, 1], [6, 2, 1]],
  },
];

/** One game for each set of events that were alike, newest first. Events of one game share its id. */
export const EVENTS = ITEM_SETS.map(({ months, cycle, times, after }) => {
  const played = [...Array<Items[]>(times).fill(cycle).flat(), after];
  const rounds = played.map((items) => items.map(([count, width, height]) => pieces(count, width, height)));
  const game = {
    ...PLAIN_SQUARES,
    id: 'blueArchive',
    name: 'Blue Archive',
    date: months[0],
    cells: rectangle(9, 5),
    treasures: rounds[0],
    rounds,
    reveal: 'placement' as const,
    words: 'open' as const,
  };
  return { months, game };
});

const SPLOOSH_KABOOM = {
  ...PLAIN_SQUARES,
  id: 'splooshKaboom',
  name: 'Sploosh Kaboom',
  cells: rectangle(8, 8),
  treasures: [pieces(1, 2), pieces(1, 3), pieces(1, 4)],
  reveal: 'hit' as const,
  callsSunk: true,
  limit: 24,
  words: 'sploosh' as const,
};

const BATTLESHIP = {
  ...PLAIN_SQUARES,
  id: 'battleship',
  name: 'Battleship',
  cells: rectangle(10, 10),
  treasures: [pieces(1, 5), pieces(1, 4), pieces(2, 3), pieces(1, 2)],
  reveal: 'hit' as const,
  callsSunk: true,
  words: 'shoot' as const,
};

export const PRESETS = [
  STELLA_SORA,
  EVENTS[0].game,
  SPLOOSH_KABOOM,
  BATTLESHIP,
  { ...BATTLESHIP, id: 'battleshipApart', name: 'Battleship, no touching', mayTouch: false },
];
