import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { READ_SHARE } from '../../../engine/board/reading/cut-board.ts';
import { HeatmapTiles } from '../play/heatmap/heatmap.tsx';
import { tilesPath, viewBoxOf } from '../play/heatmap/paths.ts';
import { AdjustHandles } from './adjust-handles.tsx';
import type { OverlayModel, OverlayProps } from './model/overlay-model.ts';
import './overlay-board.css';

/** In tiles: room for what scaling and compression smear from a line into the part that is read. */
const SMEAR = 0.04;

/** The heatmap, stretched over the game's own tiles. */
export function OverlayBoard({ model }: OverlayProps): VNode | null {
  const { site, board, services } = model;
  const svg = useRef<SVGSVGElement>(null);
  const isAdjusting = site.stage.value === 'adjusting';
  const isEditing = model.takesInput.value && !isAdjusting;
  const isCorrecting = board.input.editing.value !== undefined;
  const asked = board.outlook.value.kind;
  // A button that has done its job disappears, and would take the focus with it.
  useLayoutEffect(() => {
    const isFocused = svg.current?.closest('.overlay')?.matches(':focus-within');
    if (isEditing && !isFocused) svg.current?.querySelector<SVGElement>('[tabindex="0"]')?.focus();
  }, [isEditing, isCorrecting, asked]);
  // The box changes with every frame of a scroll, and the tiles need not be drawn again for that.
  const tiles = useMemo(() => <HeatmapTiles model={board} />, [board]);
  const { look, cells } = site.tiling.value;
  const seams = useMemo(
    () => `M-1e4-1e4H1e4V1e4H-1e4Z${tilesPath(look, cells, READ_SHARE + SMEAR)}`,
    [look, cells],
  );

  const box = site.board.value;
  if (!box) return null;
  const shown = tilesShown(model);
  const style = {
    translate: `${box.x}px ${box.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
    '--tile-opacity': services.preferences.state.value.opacity,
  };
  return (
    <div class="overlay-board" style={style} data-takes-input={model.takesInput.value} data-shows={shown}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the group inside carries the name */}
      <svg ref={svg} viewBox={viewBoxOf(look, cells).join(' ')} preserveAspectRatio="none">
        <clipPath id="overlay-seams">
          <path clip-rule="evenodd" d={seams} />
        </clipPath>
        <g clip-path={shown === 'seams' ? 'url(#overlay-seams)' : undefined}>{tiles}</g>
      </svg>
      {isAdjusting && <AdjustHandles model={model} />}
    </div>
  );
}

/**
 * Odds would mislead on a dialog or another floor. In play, by default only the next move is drawn, and where
 * Digspot's pictures show the overlay too, only between the tiles, which are not read.
 */
function tilesShown({ takesInput, reading, services }: OverlayModel): 'all' | 'next' | 'seams' | 'none' {
  if (takesInput.value) return 'all';
  const status = reading.status.value.report?.status ?? 'read';
  // Where nothing can be seen, the player tells what each hit gave, and the odds hold.
  if (!['read', 'blank', 'failed', 'practice'].includes(status)) return 'none';
  if (services.page.isCaptured.value) return 'seams';
  return services.preferences.state.value.showsAllOdds ? 'all' : 'next';
}
