import { useSignal } from '@preact/signals';
import { Pause, Play, RotateCcw, StepForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Button, IconButton } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { Progress } from '../../../shared/controls/progress.tsx';
import { Segmented } from '../../../shared/controls/segmented.tsx';
import { Slider } from '../../../shared/controls/slider.tsx';
import { t } from '../../../shared/texts/text.ts';
import { CountingBoard } from './counting-board.tsx';
import { type CountedFloor, CountingModel, exampleFloor, SPEEDS } from './counting-model.ts';
import './counting.css';

export function CountingDialog({ floor, onClose }: { floor?: CountedFloor; onClose: () => void }): VNode {
  const source = useSignal<'example' | 'floor'>('example');
  const counted = source.value === 'floor' ? floor : undefined;
  const model = useMemo(
    () =>
      new CountingModel(counted ?? exampleFloor(), matchMedia('(prefers-reduced-motion: reduce)').matches),
    [counted],
  );
  return (
    <Dialog title={t('editor.counting')} onClose={onClose}>
      <p>{t('editor.counting.intro')}</p>
      <Segmented
        label={t('editor.counting.source')}
        hideLabel
        choices={[
          { value: 'example', label: t('editor.counting.example') },
          { value: 'floor', label: t('editor.counting.floor'), disabled: !floor },
        ]}
        value={source.value}
        onChange={(chosen) => {
          source.value = chosen;
        }}
      />
      <CountingBoard model={model} />
      <Narration model={model} />
      <Transport model={model} />
      <p class="hint">{t(floor ? 'editor.counting.sweep' : 'editor.counting.too-large')}</p>
    </Dialog>
  );
}

function Narration({ model }: { readonly model: CountingModel }): VNode {
  const { step, layouts } = model.moment.value;
  const total = model.odds.layouts;
  const event = typeof step === 'string' ? step : step.event;
  return (
    <>
      <p class="counting-narration" aria-live={model.isPlaying.value ? 'off' : 'polite'}>
        {t(`editor.event.${model.isRushing.value ? 'rushing' : event}`, { layouts })}
      </p>
      <Progress label={t('editor.counting.progress', { layouts, total })} share={layouts / total} />
    </>
  );
}

function Transport({ model }: { readonly model: CountingModel }): VNode {
  const isPlaying = model.isPlaying.value;
  useEffect(() => {
    if (!isPlaying) return;
    let before: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      model.elapse(now - (before ?? now));
      before = now;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [model, isPlaying]);

  return (
    <>
      <div class="counting-buttons">
        <Button variant="primary" icon={isPlaying ? Pause : Play} onClick={() => model.toggle()}>
          {t(isPlaying ? 'editor.counting.pause' : 'editor.counting.play')}
        </Button>
        <Button icon={StepForward} onClick={() => model.step()}>
          {t('editor.counting.step')}
        </Button>
        <IconButton
          variant="plain"
          icon={RotateCcw}
          label={t('editor.counting.restart')}
          onClick={() => model.restart()}
        />
      </div>
      <Slider
        label={t('editor.counting.speed')}
        min={0}
        max={SPEEDS.length - 1}
        value={model.speed.value}
        valueText={t('editor.counting.rate', { count: SPEEDS[model.speed.value] })}
        onChange={(speed) => {
          model.speed.value = speed;
        }}
      />
    </>
  );
}
