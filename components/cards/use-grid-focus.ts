import { useSignal } from '@preact/signals';
import type { TargetedKeyboardEvent } from 'preact';
import { useCallback } from 'preact/hooks';

interface GridFocus {
  /** The one button that the Tab key reaches. */
  readonly tabStop: number;
  /** The same function on every drawing. */
  readonly onFocus: (index: number) => void;
  readonly onKeyDown: (event: TargetedKeyboardEvent<HTMLElement>) => void;
}

/** Makes a CSS grid of `count` buttons one tab stop, within which the arrow keys, Home and End move. */
export function useGridFocus(count: number): GridFocus {
  const focused = useSignal(0);
  const tabStop = Math.min(focused.value, count - 1);
  return {
    tabStop,
    onFocus: useCallback((index) => {
      focused.value = index;
    }, []),
    onKeyDown(event) {
      const grid = event.currentTarget;
      const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
      const target = {
        ArrowLeft: tabStop - 1,
        ArrowRight: tabStop + 1,
        ArrowUp: tabStop - columns,
        ArrowDown: tabStop + columns,
        Home: 0,
        End: count - 1,
      }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      grid.querySelectorAll('button')[target]?.focus();
    },
  };
}
