import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { boundsOf } from '../../../engine/board/position/geometry.ts';
import { IconButton } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import type { Aligner } from './aligner.ts';
import { TileOutlines } from './tile-outlines.tsx';
import './align-prompt.css';

const TILE_SCALE = 0.86;

/** Names the tile to click next, and shows it on a map of the board. */
export function AlignPrompt({ aligner }: { readonly aligner: Aligner }): VNode {
  const { tiling, anchors } = aligner;
  const { tile, name } = aligner.wanted.value;
  const done = aligner.clicks.value.length;
  const { x, y, width, height } = boundsOf(tiling.look, tiling.cells);
  return (
    <div class="align-prompt">
      <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        <TileOutlines class="align-prompt-board" tiling={tiling} scale={TILE_SCALE} />
        <TileOutlines class="align-prompt-wanted" tiling={tiling} tiles={[tile]} />
      </svg>
      <div role="status">
        <p class={aligner.isRefused.value ? 'align-prompt-refused' : 'hint'}>
          {aligner.isRefused.value
            ? t('reading.align.refused')
            : t('reading.align.step', { step: done + 1, steps: anchors.length })}
        </p>
        <p>{t(`reading.align.${name}`)}</p>
      </div>
      <IconButton
        icon={Undo2}
        label={t('reading.align.back')}
        disabled={done === 0}
        onClick={() => aligner.back()}
      />
    </div>
  );
}
