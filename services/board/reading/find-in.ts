import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import type { BoardSearch } from '../../../engine/board/watching/game-boards.ts';
import type { Job } from '../../../engine/shared/job.ts';
import { drawPart, type SourceImage } from './cut-out-board.ts';

export type FindBoards = Job<BoardSearch, Alignment[]>;

/** Enough to find a board in, and little enough to send to a worker. */
const MOST_PIXELS = 1.2e6;

export function searchFor({ image, ...size }: SourceImage, tiling: Tiling): BoardSearch {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (size.width * size.height)));
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * scale)));
  const { data } = drawPart(image, { ...size, x: 0, y: 0 }, width, height).getImageData(0, 0, width, height);
  return { tiling, width, height, rgba: new Uint8Array(data.buffer) };
}
