import { Undo2, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  boxBetween,
  fullBox,
  longerSide,
  type PicturePoint,
  type PixelBox,
  padBox,
} from '../../../../engine/cards/pictures/pixels.ts';
import { portraitArea } from '../../../../engine/cards/pictures/portrait.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { Button, IconButton } from '../../../shared/controls/button.tsx';
import { More } from '../../../shared/controls/more.tsx';
import { Segmented } from '../../../shared/controls/segmented.tsx';
import { Slider } from '../../../shared/controls/slider.tsx';
import { t } from '../../../shared/texts/text.ts';
import { useLoaded } from '../../card/use-loaded.ts';
import type { SymbolService } from '../symbol-service.ts';
import { MASK_TOOLS, MaskStage, type MaskTool } from './mask-stage.tsx';
import type { PictureEditModel } from './picture-model.ts';

interface MaskEditorProps {
  readonly symbol: PictureSymbol;
  readonly model: PictureEditModel;
  readonly service: SymbolService;
  readonly onUndo?: () => void;
  /** Progress and faults, shown under the picture. */
  readonly news: ComponentChildren;
  /** The button that leaves the editor. */
  readonly children: ComponentChildren;
}

/** As percentages of the stage. */
const BRUSH = { least: 2, usual: 8, most: 24 };
/** A smaller share of the stage is a slip of the hand, and no frame. */
const LEAST_FRAME = 0.04;
const ZOOM_MARGIN = 0.12;

/** A head may be a speck of its photo, and too small to brush. */
function headArea({ head, faces, face = 0, ...picture }: PictureSymbol): PixelBox | undefined {
  return head && faces?.[face] ? portraitArea(picture, faces[face]) : undefined;
}

/** Mends a cut with a brush, or finds the subject again within a frame. */
export function MaskEditor({ symbol, model, service, onUndo, news, children }: MaskEditorProps): VNode {
  const isCut = symbol.treatment === 'cutout' || symbol.mask !== undefined;
  const [tool, setTool] = useState<MaskTool>(isCut ? 'erase' : 'frame');
  const [size, setSize] = useState(BRUSH.usual);
  const [zoomed, setZoomed] = useState(() => headArea(symbol));
  const loaded = useLoaded(`${symbol.mask}`, () => service.brushMask({ symbol, strokes: [] }));
  const stored = loaded && 'value' in loaded ? loaded.value : undefined;
  const view = zoomed ?? fullBox(symbol);
  const width = (longerSide(view) * size) / 100;

  function draw(points: readonly PicturePoint[]): void {
    const area = boxBetween(symbol, points[0], points[points.length - 1]);
    if (tool !== 'frame') model.brush({ keeps: tool === 'keep', width, points });
    else if (Math.min(area.width, area.height) >= longerSide(view) * LEAST_FRAME) model.search({ area });
  }

  function zoom(): void {
    setZoomed(zoomed || !stored ? undefined : padBox(stored.box, longerSide(stored.box) * ZOOM_MARGIN));
  }

  return (
    <>
      <Segmented
        label={t('symbols.tool')}
        hideLabel
        choices={MASK_TOOLS.map((value) => ({ value, label: t(`symbols.tool.${value}`) }))}
        value={tool}
        onChange={setTool}
      />
      <div class="picture-stage">
        <MaskStage
          {...{ symbol, view, tool, width }}
          mask={symbol.mask ?? stored?.mask}
          strokes={model.strokes.value}
          loadPicture={service.loadPicture}
          onDraw={draw}
        />
      </div>
      {news}
      {tool === 'frame' ? (
        <p class="hint">{t('symbols.tool.frame.hint')}</p>
      ) : (
        <Slider
          label={t('symbols.brush')}
          min={BRUSH.least}
          max={BRUSH.most}
          value={size}
          onChange={setSize}
        />
      )}
      <div class="row symbols-view-footer">
        <div class="row">
          <IconButton icon={Undo2} label={t('cards.undo')} disabled={!onUndo} onClick={onUndo} />
          <IconButton
            icon={zoomed ? ZoomOut : ZoomIn}
            label={t('symbols.zoom')}
            aria-pressed={zoomed !== undefined}
            onClick={zoom}
          />
        </div>
        {children}
      </div>
      <More label={t('symbols.start-again')}>
        <div class="row">
          <Button onClick={() => model.search({ seek: 'subject' })}>{t('symbols.seek.subject')}</Button>
          <Button onClick={() => model.search({ seek: 'drawing' })}>{t('symbols.seek.drawing')}</Button>
        </div>
      </More>
    </>
  );
}
