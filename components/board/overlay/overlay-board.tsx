import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { HeatmapTiles } from '../play/heatmap/heatmap.tsx';
import { viewBoxOf } from '../play/heatmap/paths.ts';
import { AdjustHandles } from './adjust-handles.tsx';
import type { OverlayModel, OverlayProps } from './model/overlay-model.ts';
import './overlay-board.css';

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

  const box = site.board.value;
  if (!box) return null;
  const { look, cells } = site.tiling.value;
  const style = {
    translate: `${box.x}px ${box.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
    '--tile-opacity': services.preferences.state.value.opacity,
  };
  return (
    <div
      class="overlay-board"
      style={style}
      data-takes-input={model.takesInput.value}
      data-shows={tilesShown(model)}
    >
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the group inside carries the name */}
      <svg ref={svg} viewBox={viewBoxOf(look, cells).join(' ')} preserveAspectRatio="none">
        {tiles}
      </svg>
      {isAdjusting && <AdjustHandles model={model} />}
    </div>
  );
}

/** Odds would mislead on a dialog or another floor. In play, by default only the next move is drawn. */
function tilesShown({ takesInput, reading, services }: OverlayModel): 'all' | 'next' | 'none' {
  if (takesInput.value) return 'all';
  const status = reading.status.value.report?.status;
  const isOutOfStep = reading.isWatching.value ? status && status !== 'read' : status === 'otherFloor';
  if (isOutOfStep) return 'none';
  return services.preferences.state.value.showsAllOdds ? 'all' : 'next';
}
