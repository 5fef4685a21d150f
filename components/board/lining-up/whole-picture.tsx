import { useSignal } from '@preact/signals';
import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import type { Snapshot } from '../reading/game-picture.ts';
import './whole-picture.css';

interface WholePictureProps {
  readonly picture: Snapshot;
  readonly canZoom: boolean;
  /** Laid exactly over the picture. */
  readonly children: ComponentChildren;
}

/** Here a wide picture's tiles are smaller than a fingertip, so it starts enlarged. */
const PHONE = '(pointer: coarse) and (width < 600px)';

/** A screenshot or a window's picture to point at. Enlarged, it scrolls within its box. */
export function WholePicture({ picture, canZoom, children }: WholePictureProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const isWanted = useSignal(matchMedia(PHONE).matches && picture.width > picture.height);
  const isZoomed = canZoom && isWanted.value;
  useLayoutEffect(() => {
    const view = box.current;
    // A dialog has no size until it is shown.
    const frame = requestAnimationFrame(() => {
      if (isZoomed)
        view?.scrollTo(
          (view.scrollWidth - view.clientWidth) / 2,
          (view.scrollHeight - view.clientHeight) / 2,
        );
    });
    return () => cancelAnimationFrame(frame);
  }, [isZoomed]);

  return (
    <div class="whole-picture" data-zoomed={isZoomed}>
      <div ref={box} class="whole-picture-box">
        <div>
          <img
            src={picture.url}
            alt={t('reading.screenshot.title')}
            width={picture.width}
            height={picture.height}
          />
          {children}
        </div>
      </div>
      {canZoom && (
        <IconButton
          icon={isZoomed ? ZoomOut : ZoomIn}
          label={t('reading.align.zoom')}
          aria-pressed={isZoomed}
          onClick={() => {
            isWanted.value = !isZoomed;
          }}
        />
      )}
    </div>
  );
}
