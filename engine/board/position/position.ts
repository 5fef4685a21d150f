/** Hex: axial [q, r], flat-top. Square: [x, y], y down. */
export type Cell = [number, number];

export type Grid = 'hex' | 'square';

/** A kind of treasure. Copies are interchangeable, so swapping two is the same layout. */
export interface Treasure {
  shape: Cell[];
  /** May be 0. Found treasures stay in the count. */
  count: number;
  name?: string;
  /** Default true. */
  rotate?: boolean;
  /** Default false. */
  mirror?: boolean;
  /** Default true. The floor ends when every wanted treasure is dug out. */
  wanted?: boolean;
}

/** One treasure covers all these tiles, dug or not, and perhaps more. Two finds may be the same treasure. */
export interface Find {
  cells: number[];
  /** Its kind, if known. */
  treasure?: number;
  /** "Sunk": all its tiles are dug. */
  complete?: boolean;
  /** With `complete`: the treasure lies wholly on these tiles, the hits made up to its sinking. Default: every dug tile. */
  within?: number[];
}

/** All that a player knows of a floor. Outside `cells`, a tile is its index in that list. */
export interface Position {
  version: 1;
  grid: Grid;
  cells: Cell[];
  treasures: Treasure[];
  /** Default true. False forbids neighbours, on squares diagonal ones too. */
  mayTouch?: boolean;
  /** What breaking a treasure's tile shows: all of it (default), or only that tile. */
  reveal?: 'placement' | 'hit';
  /** With reveal 'hit', the game tells when a hit finishes a treasure, which is then a `complete` find. Default false. */
  callsSunk?: boolean;
  /** Shovels that each tile still takes, default 1. A tile at 0 is dug, and empty unless a find lists it. */
  hits?: number[];
  /** Covered tiles that break when a neighbour breaks. */
  fragile?: number[];
  /** Default true. False: a broken tile breaks its fragile neighbours, and they break nothing more. */
  chains?: boolean;
  finds?: Find[];
  /**
   * Groups of dug tiles that broke between two looks, so that a treasure may have flown off them unseen. Each is
   * empty, or part of a treasure that the group finished.
   */
  unseen?: number[][];
}

/** The tiles of a board, without what lies on or under them. */
export type Board = Pick<Position, 'grid' | 'cells'>;

/** A position with every default filled in. */
export interface FullPosition extends Required<Position> {
  treasures: (Treasure & Required<Pick<Treasure, 'rotate' | 'mirror' | 'wanted'>>)[];
}

export function withDefaults(position: Position): FullPosition {
  return {
    version: 1,
    grid: position.grid,
    cells: position.cells,
    treasures: position.treasures.map((treasure) => ({
      ...treasure,
      rotate: treasure.rotate ?? true,
      mirror: treasure.mirror ?? false,
      wanted: treasure.wanted ?? true,
    })),
    mayTouch: position.mayTouch ?? true,
    reveal: position.reveal ?? 'placement',
    callsSunk: position.reveal === 'hit' && (position.callsSunk ?? false),
    hits: position.hits ?? position.cells.map(() => 1),
    fragile: position.fragile ?? [],
    chains: position.chains ?? true,
    finds: position.finds ?? [],
    unseen: position.unseen ?? [],
  };
}
