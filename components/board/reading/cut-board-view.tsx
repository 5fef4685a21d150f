import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type CutBoard, cutRegion, TILE_PIXELS } from '../../../engine/board/reading/cut-board.ts';
import { centresOf, type Tiling } from '../../../engine/board/reading/tiling.ts';
import { t } from '../../shared/texts/text.ts';
import { TileOutlines } from '../lining-up/tile-outlines.tsx';
import '../lining-up/board-crop.css';

/** In tiles: one tile, with a little of what lies around it. */
const CLOSE_UP = 1.3;

interface CutBoardViewProps {
  readonly cutBoard: CutBoard;
  readonly tiling: Tiling;
  /** Left out, the whole board is shown. */
  readonly tile?: number;
}

/** The board as it was cut from the picture, with the outlines that it was read by. */
export function CutBoardView({ cutBoard, tiling, tile }: CutBoardViewProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [canvas] = useState(() => document.createElement('canvas'));
  // In the overlay the picture may be of another site's frame, which the page's scripts must not get to read.
  useLayoutEffect(() => {
    canvas.style.cssText = 'display: block; width: 100%';
    host.current?.attachShadow({ mode: 'closed' }).append(canvas);
  }, []);
  const { region } = cutRegion(tiling);
  const centre = tile === undefined ? undefined : centresOf(tiling)[tile];
  const { x, y, width, height } = centre
    ? { x: centre.x - CLOSE_UP / 2, y: centre.y - CLOSE_UP / 2, width: CLOSE_UP, height: CLOSE_UP }
    : region;
  useLayoutEffect(() => {
    const image = new ImageData(cutBoard.width, cutBoard.height);
    for (let at = 0; at < image.data.length; at++)
      image.data[at] = at % 4 === 3 ? 255 : cutBoard.rgb[at - (at >> 2)];
    [canvas.width, canvas.height] = [width, height].map((side) => Math.round(side * TILE_PIXELS));
    canvas.getContext('2d')?.putImageData(image, (region.x - x) * TILE_PIXELS, (region.y - y) * TILE_PIXELS);
  }, [cutBoard, tile]);
  return (
    <div
      class="board-crop cut-board-view"
      role="img"
      aria-label={t(centre ? 'reading.crop.tile' : 'reading.crop')}
    >
      <div ref={host} />
      <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        <TileOutlines
          class="board-crop-line"
          tiling={tiling}
          tiles={tile === undefined ? undefined : [tile]}
        />
      </svg>
    </div>
  );
}
