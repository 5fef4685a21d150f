import { ImageUp, Move, ScanSearch, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../shared/controls/button.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { FileButton } from '../../shared/controls/file-button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { AdjustStep } from './adjust-step.tsx';
import { AlignPrompt } from './align-prompt.tsx';
import { AlignSurface } from './align-surface.tsx';
import { BoardCrop } from './board-crop.tsx';
import { ReadingStatus } from './reading-status.tsx';
import type { ScreenshotModel, ScreenshotStage } from './screenshot-model.ts';
import { useIncomingFile } from './use-incoming-file.ts';
import './screenshot-reader.css';

interface ScreenshotReaderProps {
  readonly model: ScreenshotModel;
  readonly onTreasure: (tile: number) => void;
}

/** Reads a screenshot that is pasted or dropped anywhere. It shows nothing until there is something to say. */
export function ScreenshotReader({ model, onTreasure }: ScreenshotReaderProps): VNode {
  useIncomingFile((file) => model.open(file));
  const [stage, fault] = [model.stage.value, model.fault.value];
  const dismissFault = (): void => {
    model.fault.value = undefined;
  };
  return (
    <>
      {fault && (
        <div ref={reveal}>
          <Notice tone="error" onDismiss={dismissFault}>
            {describeFault(fault)}
          </Notice>
        </div>
      )}
      <ReadingStatus model={model.reading} onTreasure={onTreasure} />
      {stage && <StageView model={model} stage={stage} />}
    </>
  );
}

/** The file may have been picked far below. */
function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

/** The way in for those who do not paste, and the way to unlearn. */
export function ScreenshotTools({ model }: { readonly model: ScreenshotModel }): VNode {
  return (
    <div class="screenshot-reader-tools">
      <div class="row">
        <FileButton icon={ImageUp} accept="image/*" onFiles={([file]) => model.open(file)}>
          {t('reading.screenshot.open')}
        </FileButton>
        {model.reading.looks.value.length > 0 && (
          <Button variant="quiet" onClick={() => model.reading.forgetLooks()}>
            {t('reading.forget')}
          </Button>
        )}
      </div>
      <p class="hint">{t('reading.screenshot.hint')}</p>
    </div>
  );
}

function StageView({ model, stage }: { model: ScreenshotModel; stage: ScreenshotStage }): VNode {
  const { picture } = stage;
  const tiling = model.tiling.value;
  if (stage.name === 'shown') {
    return (
      <section
        class="surface screenshot-reader-shown"
        aria-label={t('reading.screenshot.title')}
        aria-busy={model.reading.isReading.value}
      >
        <div class="screenshot-reader-head">
          <h2>{t('reading.screenshot.title')}</h2>
          <IconButton icon={ScanSearch} label={t('reading.read')} onClick={() => model.reading.read()} />
          <IconButton
            icon={Move}
            label={t('reading.align.title')}
            onClick={() => model.adjust(picture, stage.alignment)}
          />
          <IconButton icon={X} label={t('common.close')} onClick={() => model.close()} />
        </div>
        <BoardCrop picture={picture} tiling={tiling} alignment={stage.alignment} />
      </section>
    );
  }
  return (
    <Dialog title={t('reading.align.title')} onClose={() => model.close()}>
      {stage.name === 'aligning' ? (
        <>
          <AlignPrompt aligner={stage.aligner} />
          <div class="screenshot-reader-picture">
            <img
              src={picture.url}
              alt={t('reading.screenshot.title')}
              width={picture.width}
              height={picture.height}
            />
            <AlignSurface aligner={stage.aligner} />
          </div>
        </>
      ) : (
        <AdjustStep model={model} picture={picture} tiling={tiling} alignment={stage.alignment} />
      )}
    </Dialog>
  );
}
