import { useSignal } from '@preact/signals';
import { StepBack, StepForward } from 'lucide-preact';
import type { VNode } from 'preact';
import type { LloydStep } from '../../../engine/cards/layout/layout.ts';
import { type CardShape, polygonPath } from '../../../engine/cards/layout/outline.ts';
import { IconButton } from '../../shared/controls/button.tsx';
import { Slider } from '../../shared/controls/slider.tsx';
import { t } from '../../shared/texts/text.ts';
import { CardFace, cardViewBox, type SymbolArt } from './card-view.tsx';
import './cell-steps.css';

interface CellStepsProps {
  readonly card: CardShape;
  readonly art: readonly SymbolArt[];
  readonly label: string;
  readonly steps: readonly LloydStep[];
}

/** A card's cells and their sites, after any number of Lloyd steps. */
export function CellSteps({ card, art, label, steps }: CellStepsProps): VNode {
  const last = steps.length - 1;
  const step = useSignal(last);
  const goTo = (wanted: number): void => {
    step.value = Math.max(0, Math.min(last, wanted));
  };
  const { cells, placed } = steps[step.value];
  return (
    <>
      <svg class="card-view cell-steps" viewBox={cardViewBox(card)} role="img" aria-label={label}>
        <CardFace {...{ card, placed, art }} />
        {cells.map(({ corners, site: [x, y] }, at) => (
          <g key={placed[at].symbol}>
            <path class="cell-steps-cell" d={polygonPath(corners)} />
            <circle class="cell-steps-site" cx={x} cy={y} r="1%" />
          </g>
        ))}
      </svg>
      <div class="card-editor-tools">
        <div class="cell-steps-slider">
          <IconButton icon={StepBack} label={t('layout.step.back')} onClick={() => goTo(step.value - 1)} />
          <Slider
            label={t('layout.step')}
            valueText={t('layout.step.of', { step: step.value, last })}
            min={0}
            max={last}
            value={step.value}
            onChange={goTo}
          />
          <IconButton
            icon={StepForward}
            label={t('layout.step.forward')}
            onClick={() => goTo(step.value + 1)}
          />
        </div>
        <p class="hint">{t('layout.step.hint')}</p>
      </div>
    </>
  );
}
