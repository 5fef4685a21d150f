import { Minus, Plus, RotateCcw, ScanSearch } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../engine/board/position/geometry.ts';
import { moveAlignment, scaleAlignment } from '../../../engine/board/reading/alignment.ts';
import { Button, IconButton } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import type { PictureModel } from '../reading/picture-model.ts';
import { BoardCrop, type BoardCropProps, cropOf, wholeBox } from './board-crop.tsx';
import { useDrag } from './use-drag.ts';
import './adjust-step.css';

const SCALE_STEP = 1.01;

/** Shows the fit enlarged, to be dragged, nudged and scaled before it is read. */
export function AdjustStep({ model, ...crop }: BoardCropProps & { readonly model: PictureModel }): VNode {
  const { picture, tiling, alignment } = crop;
  const handle = useRef<HTMLButtonElement>(null);
  useEffect(() => handle.current?.focus(), []);

  /** The picture follows the pointer under outlines that stay, so the board moves the other way. */
  function slide({ x, y }: Point): void {
    const pixel = cropOf(crop).width / (handle.current?.clientWidth || 1);
    model.adjust(picture, moveAlignment(alignment, wholeBox(picture), { x: -x * pixel, y: -y * pixel }));
  }

  const drag = useDrag(slide);
  const zoom = (factor: number): void => model.adjust(picture, scaleAlignment(tiling, alignment, 1 / factor));
  return (
    <>
      <p>{t('reading.adjust.hint')}</p>
      <button
        {...drag}
        ref={handle}
        type="button"
        class="adjust-step-handle"
        aria-label={t('reading.adjust.move')}
      >
        <BoardCrop {...crop} />
      </button>
      <div class="row adjust-step-actions">
        <IconButton icon={Minus} label={t('reading.adjust.smaller')} onClick={() => zoom(1 / SCALE_STEP)} />
        <IconButton icon={Plus} label={t('reading.adjust.larger')} onClick={() => zoom(SCALE_STEP)} />
        <IconButton icon={RotateCcw} label={t('reading.adjust.again')} onClick={() => model.align()} />
        <Button
          variant="primary"
          icon={ScanSearch}
          onClick={() => model.place(alignment, { isByHand: true })}
        >
          {t('reading.read')}
        </Button>
      </div>
    </>
  );
}
