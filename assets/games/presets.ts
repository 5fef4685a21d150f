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

const SCHALE_CYCLE = [
  [pieces(2, 3, 2), pieces(5, 3, 1), pieces(2, 1, 2)],
  [pieces(1, 4, 2), pieces(2, 1, 4), pieces(5, 3, 1)],
  [pieces(1, 3, 3), pieces(4, 2, 2), pieces(3, 1, 2)],
];

/** The rounds as listed by terry-u16/schale-inventory-management. They change with each event. */
const BLUE_ARCHIVE = {
  ...PLAIN_SQUARES,
  id: 'blueArchive',
  name: 'Blue Archive',
  date: '2026-06',
  cells: rectangle(9, 5),
  treasures: SCHALE_CYCLE[0],
  rounds: [...SCHALE_CYCLE, ...SCHALE_CYCLE, [pieces(2, 4, 2), pieces(3, 3, 1), pieces(6, 1, 2)]],
  reveal: 'placement' as const,
  words: 'open' as const,
};

const SPLOOSH_KABOOM = {
  ...PLAIN_SQUARES,
  id: 'splooshKaboom',
  name: 'Sploosh Kaboom',
  cells: rectangle(8, 8),
  treasures: [pieces(1, 2), pieces(1, 3), pieces(1, 4)],
  reveal: 'hit' as const,
  words: 'sploosh' as const,
};

const BATTLESHIP = {
  ...PLAIN_SQUARES,
  id: 'battleship',
  name: 'Battleship',
  cells: rectangle(10, 10),
  treasures: [pieces(1, 5), pieces(1, 4), pieces(2, 3), pieces(1, 2)],
  reveal: 'hit' as const,
  words: 'shoot' as const,
};

export const PRESETS = [
  STELLA_SORA,
  BLUE_ARCHIVE,
  SPLOOSH_KABOOM,
  BATTLESHIP,
  { ...BATTLESHIP, id: 'battleshipApart', name: 'Battleship, no touching', mayTouch: false },
];
