import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Fault } from '../../../engine/shared/errors.ts';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { Banner } from '../play/banner/banner.tsx';
import { FloorBar } from '../play/floor-bar.tsx';
import { Heatmap } from '../play/heatmap/heatmap.tsx';
import type { BoardProps } from '../play/model/board-model.ts';
import { gameName } from '../play/names.ts';
import { Prompt } from '../play/prompt/prompt.tsx';
import { useKeys } from '../play/use-keys.ts';
import type { PictureModel } from '../reading/picture-model.ts';
import { PictureNotice, PictureReader } from '../reading/picture-reader.tsx';
import './float-view.css';

interface FloatViewProps extends BoardProps {
  readonly pictures: PictureModel;
  readonly storageFault: ReadonlySignal<Fault | null>;
}

/** The floor in a small window above the game: Digspot's question, the next move, and the board. */
export function FloatView({ model, pictures, storageFault }: FloatViewProps): VNode {
  const heatmap = useRef<SVGSVGElement>(null);
  useKeys(model, heatmap);
  const isReal = !model.floor.isPractice.value;
  return (
    <main class="float-view">
      <h1 class="visually-hidden">{gameName(model.floor.game.value)}</h1>
      {storageFault.value && <Notice tone="error">{describeFault(storageFault.value)}</Notice>}
      {isReal && <PictureNotice model={pictures} />}
      <Banner model={model} />
      <div class="float-board" data-watched={model.isWatched.value}>
        <Heatmap model={model} svg={heatmap} />
      </div>
      <Prompt model={model} />
      <FloorBar model={model} />
      {isReal && <PictureReader model={pictures} />}
    </main>
  );
}

/** What the tab that holds the floating window shows, should the player come upon it. */
export function FloatHolder(): VNode {
  return (
    <main class="float-view">
      <h1>Digspot</h1>
      <p>{t('reading.float.holder')}</p>
    </main>
  );
}
