import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { cropBox, moveCrop, zoomCrop } from '../../../../engine/cards/pictures/crop.ts';
import { type Crop, MAX_ZOOM } from '../../../../engine/cards/symbols/picture-symbol.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { Notice } from '../../../shared/controls/notice.tsx';
import { Slider } from '../../../shared/controls/slider.tsx';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import type { SymbolService } from '../symbol-service.ts';
import { usePictureUrl } from './use-picture-url.ts';
import { useUntilRest } from './use-until-rest.ts';
import './crop-editor.css';

interface CropEditorProps {
  readonly symbol: PictureSymbol;
  readonly loadPicture: SymbolService['loadPicture'];
  readonly onChange: (crop: Crop) => void;
}

/** The circle's share of the stage. The rest shows what the crop leaves out. */
const CIRCLE_SHARE = 0.8;
/** In diameters of the circle. */
const KEY_STEP = 0.04;
const KEY_MOVES = new Map([
  ['ArrowLeft', [1, 0]],
  ['ArrowRight', [-1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);
const ZOOM_PER_WHEEL_PIXEL = 0.002;

/** The picture moves behind a fixed circle. A change is reported when the hand rests, as it has cards laid out again. */
export function CropEditor({ symbol, loadPicture, onChange: onRest }: CropEditorProps): VNode {
  const { url, fault } = usePictureUrl(symbol.picture, loadPicture);
  const dragStart = useRef<{ x: number; y: number; crop: Crop }>(null);
  const [crop, onChange] = useUntilRest(symbol.crop, onRest);
  const box = cropBox(symbol, crop);
  const side = box.width / CIRCLE_SHARE;
  const margin = (side - box.width) / 2;

  function grab(event: PointerEvent, stage: Element): void {
    stage.setPointerCapture(event.pointerId);
    dragStart.current = { x: event.clientX, y: event.clientY, crop };
  }

  function drag(event: PointerEvent, stage: Element): void {
    const start = dragStart.current;
    if (!start || !stage.hasPointerCapture(event.pointerId)) return;
    const diameter = stage.clientWidth * CIRCLE_SHARE;
    onChange(
      moveCrop(
        symbol,
        start.crop,
        (start.x - event.clientX) / diameter,
        (start.y - event.clientY) / diameter,
      ),
    );
  }

  function nudge(event: KeyboardEvent): void {
    const move = KEY_MOVES.get(event.key);
    if (!move) return;
    event.preventDefault();
    onChange(moveCrop(symbol, crop, move[0] * KEY_STEP, move[1] * KEY_STEP));
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    onChange(zoomCrop(symbol, crop, crop.zoom * Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL)));
  }

  if (fault) return <Notice tone="error">{fault}</Notice>;
  return (
    <>
      <div class="picture-stage">
        <div
          class="crop-editor symbol-dialog-stage"
          data-brightened={symbol.brighten}
          role="application"
          aria-label={t('symbols.crop')}
          title={t('symbols.crop')}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys.
          tabIndex={0}
          onPointerDown={(event) => grab(event, event.currentTarget)}
          onPointerMove={(event) => drag(event, event.currentTarget)}
          onKeyDown={nudge}
          onWheel={wheel}
        >
          <svg viewBox={`${box.x - margin} ${box.y - margin} ${side} ${side}`} aria-hidden="true">
            <image href={url} width={symbol.width} height={symbol.height} />
          </svg>
          <div class="crop-editor-circle" style={{ width: `${CIRCLE_SHARE * 100}%` }} />
        </div>
      </div>
      <Slider
        label={t('symbols.zoom')}
        min={1}
        max={MAX_ZOOM}
        step={0.05}
        value={crop.zoom}
        valueText={formatNumber(crop.zoom, { style: 'percent' })}
        onChange={(zoom) => onChange(zoomCrop(symbol, crop, zoom))}
      />
    </>
  );
}
