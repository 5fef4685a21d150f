import { useSignal } from '@preact/signals';
import type { ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import type { BoardModel } from '../model/board-model.ts';
import type { InputModel } from '../model/input-model.ts';
import { tileByArrow } from './arrows.ts';

/** A press that crosses into another tile within this many pixels is a hasty click, not a drag. */
const SLIP = 10;
/** A finger that rests this long on a tile stands for a right click. An iPhone sends no event for that. */
const HOLD_MS = 500;

interface Gestures {
  /** For the element around the tiles. */
  readonly handlers: ComponentProps<'g'>;
  /** The tiles under a drag that has not ended yet. */
  readonly dragged: readonly number[];
}

/** Reads clicks, drags and keys on tiles as the input model's gestures. */
export function useGestures({ input, floor }: BoardModel): Gestures {
  const path = useSignal<readonly number[]>([]);
  const start = useRef({ x: 0, y: 0 });
  const hold = useRef({ timer: 0, hasClaimed: false });
  const claimOnce = (tile: number): void => {
    endDrag();
    if (!hold.current.hasClaimed) input.claim(tile);
    hold.current.hasClaimed = true;
  };
  const endDrag = (): void => {
    clearTimeout(hold.current.timer);
    if (path.value.length > 0) path.value = [];
  };
  const handlers: ComponentProps<'g'> = {
    onPointerDown: onTile((tile, event: PointerEvent) => {
      // A finger captures its first tile, which would hide the others from a drag.
      if (event.target instanceof Element) event.target.releasePointerCapture(event.pointerId);
      start.current = { x: event.clientX, y: event.clientY };
      path.value = event.button === 0 ? [tile] : [];
      clearTimeout(hold.current.timer);
      hold.current = { timer: 0, hasClaimed: false };
      if (event.pointerType !== 'touch') return;
      hold.current.timer = window.setTimeout(() => path.value.length === 1 && claimOnce(tile), HOLD_MS);
    }),
    onPointerOver: onTile((tile, { buttons }: PointerEvent) => {
      if (buttons === 0) endDrag();
      else if (path.value.length > 0 && path.value.at(-1) !== tile) path.value = [...path.value, tile];
    }),
    onPointerUp(event) {
      const tiles = path.value;
      endDrag();
      if (tiles[0] === tiles.at(-1)) return;
      const travel = Math.hypot(event.clientX - start.current.x, event.clientY - start.current.y);
      if (travel > SLIP) input.drag(tiles);
      // A finger's slip still ends in a click on its first tile.
      else if (event.pointerType !== 'touch') press(input, tiles[0], event);
    },
    onPointerCancel: endDrag,
    onPointerLeave: endDrag,
    onClick: onTile((tile, event: MouseEvent) => {
      if (!hold.current.hasClaimed) press(input, tile, event);
      hold.current.hasClaimed = false;
    }),
    onContextMenu: onTile((tile, event: MouseEvent) => {
      event.preventDefault();
      // Android sends this for a hold too.
      if (hold.current.timer === 0) input.claim(tile);
      else claimOnce(tile);
    }),
    onFocusIn: onTile((tile) => input.moveCursor(tile)),
    onKeyDown: onTile((tile, event: KeyboardEvent) => {
      const next = tileByArrow(floor.game.value, tile, event.key);
      const isPress = event.key === 'Enter' || event.key === ' ';
      input.moveCursor(next ?? tile);
      if (isPress && !event.repeat) press(input, tile, event);
      if (isPress || next !== undefined) event.preventDefault();
    }),
  };
  return { handlers, dragged: path.value.length > 1 ? input.draggedOver(path.value) : [] };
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
