import type { VNode } from 'preact';
import type { Box } from '../../../engine/board/position/geometry.ts';
import { type Alignment, boxOnScreen } from '../../../engine/board/reading/alignment.ts';
import { cutRegion } from '../../../engine/board/reading/cut-board.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { t } from '../../shared/texts/text.ts';
import type { Snapshot } from '../reading/game-picture.ts';
import { TileOutlines } from './tile-outlines.tsx';
import './board-crop.css';

export interface BoardCropProps {
  readonly picture: Snapshot;
  readonly tiling: Tiling;
  readonly alignment: Alignment;
}

export function wholeBox({ width, height }: Snapshot): Box {
  return { x: 0, y: 0, width, height };
}

/** The part of the picture that is read, in its pixels. */
export function cropOf({ picture, tiling, alignment }: BoardCropProps): Box {
  return boxOnScreen(alignment, wholeBox(picture), cutRegion(tiling).region);
}

/** The board's part of a screenshot, with the tiles' outlines over it. */
export function BoardCrop(props: BoardCropProps): VNode {
  const { picture, tiling, alignment } = props;
  const crop = cropOf(props);
  const unit = boxOnScreen(alignment, wholeBox(picture), { x: 0, y: 0, width: 1, height: 1 });
  return (
    <svg
      class="board-crop"
      viewBox={`${crop.x} ${crop.y} ${crop.width} ${crop.height}`}
      role="img"
      aria-label={t('reading.crop')}
    >
      <image href={picture.url} width={picture.width} height={picture.height} />
      <g transform={`matrix(${unit.width} 0 0 ${unit.height} ${unit.x} ${unit.y})`}>
        <TileOutlines class="board-crop-shade" tiling={tiling} />
        <TileOutlines class="board-crop-line" tiling={tiling} />
      </g>
    </svg>
  );
}
