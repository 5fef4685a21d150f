import type { InputModel } from '../model/input-model.ts';

type Pointing = Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void>;

/** The handlers of a button that stands for some tiles, which light up while it has the pointer or the focus. */
export function pointingAt(input: InputModel, tiles: readonly number[]): Pointing {
  const enter = (): void => input.point(tiles);
  const leave = (): void => input.point([]);
  return { onPointerEnter: enter, onPointerLeave: leave, onFocus: enter, onBlur: leave };
}
