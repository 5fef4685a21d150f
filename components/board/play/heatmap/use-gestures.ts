import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import type { ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import type { BoardModel } from '../model/board-model.ts';
import type { InputModel } from '../model/input-model.ts';
import { tileByArrow } from './arrows.ts';

/** A press that crosses into another tile within this many pixels is a hasty click, not a drag. */
const SLIP = 10;
/** A finger that rests this long has found treasure: it may drag over the rest, or lift for a right click. */
const HOLD_MS = 500;

interface Gestures {
  /** For the element around the tiles. */
  readonly handlers: ComponentProps<'g'>;
  /** The tiles under a drag that has not ended yet. */
  readonly dragged: ReadonlySignal<readonly number[] | undefined>;
}

/**
 * Reads clicks, drags and keys on tiles as the input model's gestures. A moving finger scrolls the page, unless
 * it has a brush, is placing a treasure, or has first rested on its tile.
 */
export function useGestures({ input, floor }: BoardModel): Gestures {
  const path = useSignal<readonly number[]>([]);
  const isHeld = useSignal(false);
  const down = useRef({ x: 0, y: 0, isFinger: false, timer: 0 });
  const mayDrag = (): boolean =>
    !down.current.isFinger ||
    isHeld.value ||
    input.brush.value !== undefined ||
    input.mode.value.kind === 'placing';
  const hold = (): void => {
    if (path.value.length === 1) isHeld.value = true;
  };
  const endDrag = (): void => {
    clearTimeout(down.current.timer);
    if (path.value.length > 0) path.value = [];
  };
  const handlers: ComponentProps<'g'> = {
    onPointerDown: onTile((tile, event: PointerEvent) => {
      // A finger captures its first tile, which would hide the others from a drag.
      if (event.target instanceof Element) event.target.releasePointerCapture(event.pointerId);
      endDrag();
      const isFinger = event.pointerType === 'touch';
      const timer = isFinger ? window.setTimeout(hold, HOLD_MS) : 0;
      down.current = { x: event.clientX, y: event.clientY, isFinger, timer };
      path.value = event.button === 0 ? [tile] : [];
      isHeld.value = false;
    }),
    onPointerOver: onTile((tile, { buttons }: PointerEvent) => {
      if (path.value.length === 0 || (path.value.at(-1) === tile && buttons !== 0)) return;
      if (buttons === 0 || !mayDrag()) endDrag();
      else path.value = [...path.value, tile];
    }),
    // Unlike `touch-action`, this can stop the scrolling after the finger has come down.
    onTouchMove: (event) => path.value.length > 0 && mayDrag() && event.preventDefault(),
    onPointerUp(event) {
      const tiles = path.value;
      endDrag();
      if (tiles.length === 0) return;
      const travel = Math.hypot(event.clientX - down.current.x, event.clientY - down.current.y);
      const hasMoved = tiles[0] !== tiles.at(-1);
      if (hasMoved && travel > SLIP) input.drag(tiles);
      else if (isHeld.value) input.claim(tiles[0]);
      // A finger's slip still ends in a click on its first tile.
      else if (hasMoved && !down.current.isFinger) press(input, tiles[0], event);
    },
    onPointerCancel: endDrag,
    onPointerLeave: endDrag,
    onClick: onTile((tile, event: MouseEvent) => {
      if (!isHeld.value) press(input, tile, event);
      isHeld.value = false;
    }),
    onContextMenu: onTile((tile, event: MouseEvent) => {
      event.preventDefault();
      // Android sends this for a hold, which may be shorter than ours.
      if (down.current.isFinger) hold();
      else input.claim(tile);
    }),
    // A press moves the cursor together with its move, which draws the tiles only once.
    onFocusIn: onTile((tile) => path.value.length === 0 && input.moveCursor(tile)),
    onKeyDown: onTile((tile, event: KeyboardEvent) => {
      const next = tileByArrow(floor.game.value, tile, event.key);
      const isPress = event.key === 'Enter' || event.key === ' ';
      input.moveCursor(next ?? tile);
      if (isPress && !event.repeat) press(input, tile, event);
      if (isPress || next !== undefined) event.preventDefault();
    }),
  };
  const dragged = useComputed(() =>
    path.value.length > (isHeld.value ? 0 : 1) ? input.draggedOver(path.value) : undefined,
  );
  return { handlers, dragged };
}

function press(input: InputModel, tile: number, { target, shiftKey }: MouseEvent | KeyboardEvent): void {
  if (target instanceof Element && target.closest('[data-claim]')) input.claim(tile);
  else if (shiftKey) input.use('break', tile);
  else input.press(tile);
}

function onTile<Kind extends Event>(handle: (tile: number, event: Kind) => void): (event: Kind) => void {
  return (event) => {
    const cell = event.target instanceof Element && event.target.closest<SVGElement>('[data-cell]');
    if (cell) handle(Number(cell.dataset.cell), event);
  };
}
