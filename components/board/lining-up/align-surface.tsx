import { useSignal } from '@preact/signals';
import { Crosshair } from 'lucide-preact';
import type { TargetedKeyboardEvent, TargetedMouseEvent, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../engine/board/position/geometry.ts';
import { clamp } from '../../../engine/shared/numbers.ts';
import { t } from '../../shared/texts/text.ts';
import type { Aligner } from './aligner.ts';
import { arrowStep } from './use-drag.ts';
import './align-surface.css';

/** Takes the aligner's clicks. It fills its positioned parent, which must be exactly the picture. */
export function AlignSurface({ aligner }: { readonly aligner: Aligner }): VNode {
  const surface = useRef<HTMLButtonElement>(null);
  // The keyboard's pointer, in fractions of the picture.
  const aim = useSignal<Point>({ x: 0.5, y: 0.5 });
  // A click rounds its point down to whole pixels, and the release before it does not.
  const release = useRef<Point | undefined>(undefined);
  useEffect(() => {
    const isChoosingGame = surface.current?.parentElement?.querySelector('select:focus');
    if (!isChoosingGame) surface.current?.focus({ preventScroll: true });
  }, []);

  function click(event: TargetedMouseEvent<HTMLButtonElement>): void {
    const box = event.currentTarget.getBoundingClientRect();
    const aimed = { x: box.x + aim.value.x * box.width, y: box.y + aim.value.y * box.height };
    const isByKey = event.detail === 0;
    if (event.isTrusted) aligner.click(isByKey ? aimed : (release.current ?? event), box);
  }

  function noteRelease({ isTrusted, x, y }: PointerEvent): void {
    if (isTrusted) release.current = { x, y };
  }

  function steer(event: TargetedKeyboardEvent<HTMLButtonElement>): void {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    const { width, height } = event.currentTarget.getBoundingClientRect();
    aim.value = {
      x: clamp(aim.value.x + step.x / width, 0, 1),
      y: clamp(aim.value.y + step.y / height, 0, 1),
    };
  }

  const at = ({ x, y }: Point) => ({ left: `${100 * x}%`, top: `${100 * y}%` });
  return (
    <button
      ref={surface}
      type="button"
      class="align-surface"
      aria-label={t('reading.align.surface')}
      onPointerUp={noteRelease}
      onClick={click}
      onKeyDown={steer}
    >
      {aligner.clicks.value.map((point, index) => (
        <span key={aligner.anchors[index].tile} class="align-surface-pin" style={at(point)} />
      ))}
      <Crosshair class="align-surface-aim" style={at(aim.value)} aria-hidden="true" />
    </button>
  );
}
