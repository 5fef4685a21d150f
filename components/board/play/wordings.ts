import { Crosshair, Gem, type LucideIcon, PackageOpen, Shovel, X } from 'lucide-preact';
import { ITEM_SHAPES, SHIP_SHAPES } from '../../../assets/games/presets.ts';
import type { Game, Wording } from '../../../engine/board/game/game.ts';
import type { Cell } from '../../../engine/board/position/position.ts';

/** All that a wording decides besides its own texts, which are in the catalogue under its name. */
interface Style {
  /** Texts that only tell treasures and finds from hits and misses are shared by a family. */
  readonly family: 'dig' | 'shoot';
  /** Stands for hitting a tile. */
  readonly tool: LucideIcon;
  /** Stands for a tile that held treasure. */
  readonly find: LucideIcon;
  /** The shapes on offer on squares, besides the game's own, when counts are set. */
  readonly shapes: readonly Cell[][];
}

const STYLES: Record<Wording, Style> = {
  dig: { family: 'dig', tool: Shovel, find: Gem, shapes: [] },
  open: { family: 'dig', tool: PackageOpen, find: Gem, shapes: ITEM_SHAPES },
  shoot: { family: 'shoot', tool: Crosshair, find: X, shapes: SHIP_SHAPES },
  sploosh: { family: 'shoot', tool: Crosshair, find: X, shapes: [] },
};

export function styleOf({ words }: Pick<Game, 'words'>): Style {
  return STYLES[words];
}
