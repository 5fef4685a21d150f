import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BoardModel } from './model/board-model.ts';
import { handleKey } from './model/shortcuts.ts';

/** Shortcuts work anywhere in the tab, and an arrow key that has no other use leads into the board. */
export function useKeys(model: BoardModel, heatmap: RefObject<SVGSVGElement | null>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isIdle = event.target instanceof Element && event.target.matches('body, button');
      if (isIdle && event.key.startsWith('Arrow')) {
        event.preventDefault();
        heatmap.current?.querySelector<SVGElement>('[tabindex="0"]')?.focus();
      } else {
        handleKey(model, event);
      }
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, [model, heatmap]);
}
