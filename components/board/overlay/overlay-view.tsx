import type { VNode } from 'preact';
import { AlignSurface } from '../lining-up/align-surface.tsx';
import { BoardChoices } from '../lining-up/board-choices.tsx';
import { Controls } from './controls/controls.tsx';
import type { OverlayProps } from './model/overlay-model.ts';
import { OverlayBoard } from './overlay-board.tsx';
import './overlay-view.css';

/** Fills the viewport, and lets the pointer through wherever a part does not ask for it. */
export function OverlayView({ model }: OverlayProps): VNode {
  const { site } = model;
  const stage = site.stage.value;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside
    <div
      class="overlay"
      data-stage={stage}
      data-mode={model.edit.isOn.value ? 'edit' : 'follow'}
      onKeyDown={(event) => model.pressKey(event)}
    >
      {stage === 'aligning' && <AlignSurface aligner={site.aligner.value} />}
      {stage === 'picking' && (
        <BoardChoices
          tiling={site.tiling.value}
          places={site.choices.value}
          onPick={(place) => site.placeBoard(place)}
        />
      )}
      <OverlayBoard model={model} />
      <Controls model={model} />
    </div>
  );
}
