import { MoveDiagonal2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../engine/board/position/geometry.ts';
import { growAlignment, moveAlignment } from '../../../engine/board/reading/alignment.ts';
import { t } from '../../shared/texts/text.ts';
import { useDrag } from '../lining-up/use-drag.ts';
import type { OverlayProps } from './model/overlay-model.ts';
import './adjust-handles.css';

/** The whole board moves it, and its lower right corner scales it while the opposite one stays. */
export function AdjustHandles({ model: { site } }: OverlayProps): VNode {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);

  const move = (step: Point): void =>
    site.adjust((alignment, picture) => moveAlignment(alignment, picture, step));
  const scale = (step: Point): void => {
    site.adjust((alignment, picture) => growAlignment(site.tiling.value, alignment, picture, step));
    move({ x: step.x / 2, y: step.y / 2 });
  };
  const [moving, scaling] = [useDrag(move, () => site.keep()), useDrag(scale, () => site.keep())];
  return (
    <>
      <button
        {...moving}
        ref={first}
        type="button"
        class="adjust-handles-move"
        aria-label={t('overlay.adjust.move')}
      />
      <button {...scaling} type="button" class="adjust-handles-scale" aria-label={t('overlay.adjust.scale')}>
        <MoveDiagonal2 size={16} aria-hidden="true" />
      </button>
    </>
  );
}
