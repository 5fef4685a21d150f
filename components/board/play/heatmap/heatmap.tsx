import type { Ref, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../../../engine/board/game/game.ts';
import { lineName } from '../../../../engine/board/game/tile-name.ts';
import { lookOf } from '../../../../engine/board/position/geometry.ts';
import { t } from '../../../shared/texts/text.ts';
import { OwnMark } from '../../lining-up/own-mark.tsx';
import type { BoardProps } from '../model/board-model.ts';
import { borderPath, tilesPath, UNIT, viewBoxOf } from './paths.ts';
import { Rings } from './rings.tsx';
import { TileView } from './tile-view.tsx';
import { useGestures } from './use-gestures.ts';
import './heatmap.css';

/** Room for a ring around an outer tile. */
const PADDING = 8;
const AXIS_WIDTH = 36;

export function viewBoxFor({ grid, pointy, cells }: Game): number[] {
  return viewBoxOf(lookOf(grid, pointy), cells, PADDING, grid === 'square' ? AXIS_WIDTH : 0);
}

export function Heatmap({ model, svg }: BoardProps & { readonly svg?: Ref<SVGSVGElement> }): VNode {
  const game = model.floor.game.value;
  const viewBox = viewBoxFor(game);
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: the group inside carries the name, and a title would be a tooltip
    <svg
      ref={svg}
      class="heatmap"
      viewBox={viewBox.join(' ')}
      style={{ '--aspect': viewBox[2] / viewBox[3] }}
    >
      {game.grid === 'square' && <Axes game={game} />}
      <HeatmapTiles model={model} />
      <OwnMark model={model} />
    </svg>
  );
}

/** The playable tiles, for any `<svg>`. Their centres are `UNIT` apart. */
export function HeatmapTiles({ model }: BoardProps): VNode {
  const { game, finds } = model.floor.state.value;
  const look = lookOf(game.grid, game.pointy);
  const { handlers, dragged } = useGestures(model);
  const group = useRef<SVGGElement>(null);
  const faces = model.faces.value;
  const cursor = model.input.cursor.value;
  const tabStop = cursor ?? model.advised.value ?? 0;
  useLayoutEffect(() => {
    const tile = group.current?.querySelector<SVGElement>(`[data-cell="${cursor}"]`);
    if (group.current?.matches(':focus-within')) tile?.focus({ preventScroll: true });
  }, [cursor]);

  const outlined = finds.filter(({ cells, treasure }) => cells.length > 1 || treasure !== undefined);
  const shapes = outlined.map(({ cells }) => cells.map((tile) => game.cells[tile]));
  return (
    <g
      {...handlers}
      ref={group}
      class={`heatmap-tiles heatmap-${game.grid}`}
      aria-label={t('board.heatmap')}
      data-subject={model.input.mode.value.kind}
      data-outlook={model.outlook.value.kind}
      aria-busy={model.odds.isWaiting.value}
    >
      <path class="heatmap-finds" d={tilesPath(look, shapes.flat(), 1)} />
      {faces.map((face, tile) => (
        <TileView
          key={tile}
          {...{ game, tile, face }}
          range={model.range.value}
          isTabStop={tile === tabStop}
        />
      ))}
      <path class="heatmap-borders" d={shapes.map((shape) => borderPath(look, shape)).join('')} />
      <Rings model={model} lit={[...(dragged.value ?? []), ...model.input.pointed.value]} />
    </g>
  );
}

function Axes({ game }: { game: Game }): VNode {
  const { cells } = game;
  const [columns, rows] = [0, 1].map((axis) => [...new Set(cells.map((cell) => cell[axis]))]);
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const outside = (UNIT + AXIS_WIDTH) / 2 + PADDING / 2;
  return (
    <g class="heatmap-axes">
      {columns.map((x) => (
        <text key={`x${x}`} x={x * UNIT} y={top * UNIT - outside}>
          {lineName(game, 0, x)}
        </text>
      ))}
      {rows.map((y) => (
        <text key={`y${y}`} x={left * UNIT - outside} y={y * UNIT}>
          {lineName(game, 1, y)}
        </text>
      ))}
    </g>
  );
}
