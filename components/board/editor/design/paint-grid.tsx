import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { cellsIn, type PaintArea } from '../../../../engine/board/editor/paint-area.ts';
import type { TileLook } from '../../../../engine/board/position/geometry.ts';
import { cellKey } from '../../../../engine/board/position/grid.ts';
import type { Cell } from '../../../../engine/board/position/position.ts';
import { clamp } from '../../../../engine/shared/numbers.ts';
import { t } from '../../../shared/texts/text.ts';
import { tilesPath, UNIT, viewBoxOf } from '../../play/heatmap/paths.ts';
import './paint-grid.css';

/** One press and what follows it. Its first tile decides whether it paints or erases. */
export interface Stroke {
  readonly on: boolean;
}

interface PaintGridProps {
  readonly label: string;
  readonly look: TileLook;
  readonly area: PaintArea;
  readonly painted: readonly Cell[];
  readonly tone: 'tiles' | 'treasure';
  readonly onPaint: (cell: Cell, stroke: Stroke) => void;
  /** With this, a drag paints no path: it tells where it began and where it is. */
  readonly onSpan?: (corners: [Cell, Cell], stroke: Stroke) => void;
}

const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A quick drag skips tiles, so its path is looked at this many pixels apart. */
const PROBE_STEP = 4;
const TILE_SCALE = 0.9;

/** Tiles to switch on and off by clicking, by dragging, or with the arrow keys and Space. */
export function PaintGrid({
  label,
  look,
  area: wanted,
  painted,
  tone,
  onPaint,
  onSpan,
}: PaintGridProps): VNode {
  const svg = useRef<SVGSVGElement>(null);
  // The area holds still under the pointer, even if the stroke makes it grow.
  const drag = useSignal<{ stroke: Stroke; area: PaintArea; start: Cell } | null>(null);
  const last = useRef({ x: 0, y: 0, at: -1 });
  const cursor = useSignal(0);
  const area = drag.value?.area ?? wanted;
  const { cells, outlines, viewBox } = useMemo(() => drawingOf(look, area), [look, area]);
  const keys = new Set(painted.map(cellKey));
  const isOn = (at: number): boolean => keys.has(cellKey(cells[at]));

  function indexAt(x: number, y: number): number {
    const tiles = [...(svg.current?.children ?? [])];
    const hit = document.elementFromPoint(x, y);
    return hit ? tiles.indexOf(hit) : -1;
  }

  function press({ button, clientX: x, clientY: y, pointerId, pointerType }: PointerEvent): void {
    const at = indexAt(x, y);
    if (button !== 0 || at < 0) return;
    svg.current?.setPointerCapture(pointerId);
    last.current = { x, y, at };
    drag.value = { stroke: { on: !isOn(at) }, area, start: cells[at] };
    if (pointerType !== 'mouse') paintStart();
  }

  /** A mouse paints on `mousedown`, which unlike `pointerdown` tells the guard that it ends a double click. */
  function paintStart(): void {
    if (drag.value) onPaint(drag.value.start, drag.value.stroke);
  }

  function move({ clientX: x, clientY: y }: PointerEvent): void {
    if (!drag.value) return;
    const { stroke, start } = drag.value;
    const from = last.current;
    const probes = Math.ceil(Math.hypot(x - from.x, y - from.y) / PROBE_STEP);
    let reached = from.at;
    for (let probe = 1; probe <= probes; probe++) {
      const at = indexAt(from.x + ((x - from.x) * probe) / probes, from.y + ((y - from.y) * probe) / probes);
      if (at < 0 || at === reached) continue;
      reached = at;
      if (onSpan) onSpan([start, cells[at]], stroke);
      else onPaint(cells[at], stroke);
    }
    last.current = { x, y, at: reached };
  }

  function key(event: KeyboardEvent, at: number): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const tile = svg.current?.children[neighbourIn(area, at, arrow)];
      if (tile instanceof SVGElement) tile.focus();
    } else if (event.key === ' ' || event.key === 'Enter') onPaint(cells[at], { on: !isOn(at) });
    else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn
    <svg
      ref={svg}
      class={`paint-grid paint-grid-${tone}`}
      style={{ '--columns': viewBox[2] / UNIT }}
      viewBox={viewBox.join(' ')}
      role="group"
      aria-label={label}
      onPointerDown={press}
      onMouseDown={paintStart}
      onPointerMove={move}
      onLostPointerCapture={() => {
        drag.value = null;
      }}
    >
      {outlines.map((outline, at) => (
        // biome-ignore lint/a11y/useSemanticElements: nor can an input
        <path
          key={cellKey(cells[at])}
          d={outline}
          role="checkbox"
          aria-checked={isOn(at)}
          aria-label={t('editor.spot', {
            column: (at % area.columns) + 1,
            row: Math.floor(at / area.columns) + 1,
          })}
          tabindex={at === Math.min(cursor.value, cells.length - 1) ? 0 : -1}
          onKeyDown={(event) => key(event, at)}
          onFocus={() => {
            cursor.value = at;
          }}
        />
      ))}
    </svg>
  );
}

interface Drawing {
  readonly cells: Cell[];
  readonly outlines: string[];
  readonly viewBox: number[];
}

function drawingOf(look: TileLook, area: PaintArea): Drawing {
  const cells = cellsIn(look, area);
  const outlines = cells.map((cell) => tilesPath(look, [cell], TILE_SCALE));
  return { cells, outlines, viewBox: viewBoxOf(look, cells) };
}

function neighbourIn({ columns, rows }: PaintArea, at: number, [across, down]: [number, number]): number {
  const row = clamp(Math.floor(at / columns) + down, 0, rows - 1);
  return row * columns + clamp((at % columns) + across, 0, columns - 1);
}
