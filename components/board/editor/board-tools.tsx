import { Copy, Download, Footprints, Import, Pencil, Plus, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type FloorState, positionOf } from '../../../engine/board/game/floor.ts';
import type { Odds } from '../../../engine/board/odds/tally.ts';
import { Button } from '../../shared/controls/button.tsx';
import { formatNumber, t } from '../../shared/texts/text.ts';
import { gameName } from '../play/names.ts';
import { isWatchable } from './counting/counting-model.ts';
import { FeedbackNotice, useFeedback } from './feedback.tsx';
import type { BoardToolsModel, OpenDialog } from './tools-model.ts';
import './board-tools.css';

interface BoardToolsProps {
  readonly tools: BoardToolsModel;
  readonly floor: FloorState;
  /** The odds of the floor as it is now, once they are known. */
  readonly odds: Odds | undefined;
  readonly heatmap: () => SVGSVGElement | null;
}

export function BoardTools({ tools, floor, odds, heatmap }: BoardToolsProps): VNode {
  const { game } = floor;
  const name = gameName(game);
  const { copy, saveFile, snapshot } = tools.services;
  const feedback = useFeedback();
  useEffect(feedback.dismiss, [game.id]);
  const open = (dialog: OpenDialog): void => {
    tools.dialog.value = dialog;
  };

  function explain(): void {
    const counted =
      odds && isWatchable(odds) ? { position: positionOf(floor), pointy: game.pointy, odds } : undefined;
    open({ kind: 'counting', floor: counted });
  }

  async function picture(): Promise<Blob> {
    const drawing = heatmap();
    if (!drawing || !odds) throw new Error('No heatmap is on show');
    return snapshot(drawing, [name, captionOf(odds)]);
  }

  async function savePicture(): Promise<void> {
    saveFile(await picture(), `${t('editor.picture.file', { name })}.png`);
  }

  return (
    <>
      <section class="board-tools" aria-label={t('editor.boards')}>
        <h3>{t('editor.boards')}</h3>
        <Button icon={Pencil} onClick={() => tools.edit()}>
          {t('editor.edit')}
        </Button>
        <Button icon={Plus} onClick={() => tools.create()}>
          {t('editor.new')}
        </Button>
        <Button icon={Share2} onClick={() => tools.share()}>
          {t('editor.share')}
        </Button>
        <Button icon={Import} onClick={() => open({ kind: 'import' })}>
          {t('editor.import')}
        </Button>
      </section>
      <section class="board-tools" aria-label={t('editor.heatmap')}>
        <h3>{t('editor.heatmap')}</h3>
        <Button
          icon={Copy}
          disabled={!odds}
          onClick={() => feedback.attempt(() => copy(picture()), 'editor.picture.copied')}
        >
          {t('editor.picture.copy')}
        </Button>
        <Button icon={Download} disabled={!odds} onClick={() => feedback.attempt(savePicture)}>
          {t('editor.picture.save')}
        </Button>
        <Button class="board-tools-wide" icon={Footprints} onClick={explain}>
          {t('editor.counting')}
        </Button>
      </section>
      <FeedbackNotice feedback={feedback} />
    </>
  );
}

/** A picture travels without the panel, so it says itself how far it can be trusted. */
function captionOf({ exact, layouts, margin }: Odds): string {
  if (exact) return t('editor.picture.exact', { count: layouts });
  return t('editor.picture.sampled', {
    margin: formatNumber(margin, { style: 'percent', maximumFractionDigits: 1, roundingMode: 'ceil' }),
  });
}
