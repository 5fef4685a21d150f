import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { BrushStroke } from '../../../../engine/cards/pictures/cut.ts';
import {
  boxBetween,
  longerSide,
  type PicturePoint,
  type PixelBox,
} from '../../../../engine/cards/pictures/pixels.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { clamp } from '../../../../engine/shared/numbers.ts';
import { Notice } from '../../../shared/controls/notice.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { SymbolService } from '../symbol-service.ts';
import { usePictureUrl } from './use-picture-url.ts';
import './mask-stage.css';

export const MASK_TOOLS = ['keep', 'erase', 'frame'] as const;

export type MaskTool = (typeof MASK_TOOLS)[number];

interface MaskStageProps {
  readonly symbol: PictureSymbol;
  readonly mask?: string;
  /** Shown on top of the mask. */
  readonly strokes: readonly BrushStroke[];
  /** The part of the picture that shows. */
  readonly view: PixelBox;
  readonly tool: MaskTool;
  /** Of the brush. */
  readonly width: number;
  readonly loadPicture: SymbolService['loadPicture'];
  readonly onDraw: (points: readonly PicturePoint[]) => void;
}

/** As a share of the view. */
const KEY_STEP = 0.025;
const KEY_MOVES = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** The picture, faint where the mask drops it, to draw on with a pointer or the keys. */
export function MaskStage(props: MaskStageProps): VNode {
  const { symbol, view, tool, width, loadPicture, onDraw } = props;
  const picture = usePictureUrl(symbol.picture, loadPicture);
  const mask = usePictureUrl(props.mask, loadPicture);
  const cursor = useSignal<PicturePoint>();
  const path = useSignal<readonly PicturePoint[]>();
  const id = useId();

  function moveTo(point: PicturePoint): void {
    cursor.value = point;
    if (path.value) path.value = [...path.value, point];
  }

  function lift(): void {
    if (path.value) onDraw(path.value);
    path.value = undefined;
  }

  function follow({ clientX, clientY, isPrimary }: PointerEvent, stage: Element): void {
    const toPicture = stage.querySelector('svg')?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    if (isPrimary) moveTo([x, y]);
  }

  function press(event: PointerEvent, stage: Element): void {
    // A second finger means a pinch, which must leave no mark.
    path.value = event.isPrimary && event.button === 0 ? [] : undefined;
    stage.setPointerCapture(event.pointerId);
    follow(event, stage);
  }

  function type(event: KeyboardEvent): void {
    const move = KEY_MOVES.get(event.key);
    if (!move && event.key !== ' ') return;
    event.preventDefault();
    const [x, y] = cursor.value ?? [view.x + view.width / 2, view.y + view.height / 2];
    if (!move && path.value) lift();
    else if (!move) path.value = [];
    const [right, down] = (move ?? [0, 0]).map((steps) => steps * KEY_STEP * longerSide(view));
    moveTo([clamp(x + right, 0, symbol.width), clamp(y + down, 0, symbol.height)]);
  }

  if (picture.fault) return <Notice tone="error">{picture.fault}</Notice>;
  const points = path.value ?? [];
  const drawing = tool !== 'frame' && points.length > 0 ? [{ keeps: tool === 'keep', width, points }] : [];
  const size = { width: symbol.width, height: symbol.height, preserveAspectRatio: 'none' };
  return (
    <div
      class="mask-stage"
      data-brightened={symbol.brighten}
      role="application"
      aria-label={t('symbols.stage')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys.
      tabIndex={0}
      onPointerDown={(event) => press(event, event.currentTarget)}
      onPointerMove={(event) => follow(event, event.currentTarget)}
      onPointerUp={lift}
      onPointerCancel={() => (path.value = undefined)}
      onPointerLeave={() => (cursor.value = undefined)}
      onKeyDown={type}
    >
      <svg viewBox={[view.x, view.y, view.width, view.height].join(' ')} aria-hidden="true">
        <mask id={id}>
          <image href={mask.url} {...size} />
          {[...props.strokes, ...drawing].map((stroke) => (
            <path
              class="mask-stage-stroke"
              d={`M${stroke.points[0]} L${stroke.points.join(' ')}`}
              stroke={stroke.keeps ? 'white' : 'black'}
              stroke-width={stroke.width}
            />
          ))}
        </mask>
        <image class="mask-stage-dropped" href={picture.url} {...size} />
        <image href={picture.url} mask={`url(#${id})`} {...size} />
        {tool === 'frame' && points.length > 0 && (
          <rect class="mask-stage-guide" {...boxBetween(symbol, points[0], points[points.length - 1])} />
        )}
        {cursor.value && (
          <circle
            class="mask-stage-guide"
            cx={cursor.value[0]}
            cy={cursor.value[1]}
            r={tool === 'frame' ? longerSide(view) / 200 : width / 2}
          />
        )}
      </svg>
    </div>
  );
}
