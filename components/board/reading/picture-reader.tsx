import { AppWindow, Crosshair, ImageUp, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from '../../shared/controls/button.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { FileButton } from '../../shared/controls/file-button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { AdjustStep } from '../lining-up/adjust-step.tsx';
import { AlignPrompt } from '../lining-up/align-prompt.tsx';
import { AlignSurface } from '../lining-up/align-surface.tsx';
import { BoardChoices } from '../lining-up/board-choices.tsx';
import { WholePicture } from '../lining-up/whole-picture.tsx';
import { CutBoardView } from './cut-board-view.tsx';
import type { LiningUpTask, PictureModel } from './picture-model.ts';
import { ReadingNotice, summaryOf } from './reading-notice.tsx';
import { useIncomingFile } from './use-incoming-file.ts';
import './picture-reader.css';

interface PictureProps {
  readonly model: PictureModel;
}

interface PictureReaderProps extends PictureProps {
  /** More buttons, beside the one for a window or a screenshot. */
  readonly children?: ComponentChildren;
}

/** What Digspot has to say or to ask about the window or the screenshot. */
export function PictureNotice({ model }: PictureProps): VNode {
  const [source, status, refusal] = [model.source.value, model.status.value, model.refusal.value];
  // The file may have been picked far below.
  const view = useRef<HTMLDivElement>(null);
  const hasNews = source === 'screenshot' || status.report?.status === 'failed';
  useEffect(() => void (hasNews && view.current?.scrollIntoView({ block: 'nearest' })), [hasNews]);
  return (
    <div ref={view} class="picture-reader">
      {refusal && (
        <Notice tone="error" onDismiss={() => model.dismiss()}>
          {refusal === 'watching' ? t('reading.status.watching') : describeFault(refusal)}
        </Notice>
      )}
      <ReadingNotice
        board={model.board}
        status={status}
        onReply={(reply) => model.reply(reply)}
        onDismiss={source ? undefined : () => model.dismiss()}
      />
    </div>
  );
}

/** The ways to let Digspot see the game, and what it sees. A screenshot may be pasted or dropped anywhere. */
export function PictureReader({ model, children }: PictureReaderProps): VNode {
  useIncomingFile((file) => model.open(file));
  const [isWatching, task] = [model.isWatching.value, model.task.value];
  return (
    <div class="picture-reader">
      {model.source.value && <Seen model={model} />}
      <div class="row picture-reader-ways">
        {model.canWatch && !isWatching && (
          <Button icon={AppWindow} title={t('reading.window.hint')} onClick={() => model.watchWindow()}>
            {t('reading.window.open')}
          </Button>
        )}
        {!model.canWatch && <ScreenshotButton model={model} />}
        {children}
      </div>
      {task && <TaskDialog model={model} task={task} />}
    </div>
  );
}

function Seen({ model }: PictureProps): VNode {
  const floor = model.board.floor.state.value;
  const [source, { cutBoard, report }] = [model.source.value, model.status.value];
  const title = t(source === 'screenshot' ? 'reading.screenshot.title' : 'reading.window.title');
  return (
    <section
      class="picture-reader-seen"
      aria-label={title}
      aria-busy={!report || report.status === 'searching'}
      data-reading={report?.status}
    >
      {cutBoard && <CutBoardView cutBoard={cutBoard} tiling={model.tiling.value} />}
      <p>
        <strong>{title}</strong>
        <span class="hint" role={source === 'screenshot' ? 'status' : undefined}>
          {summaryOf(floor, report, source !== 'screenshot')}
        </span>
      </p>
      {source !== 'elsewhere' && (
        <>
          <IconButton icon={Crosshair} label={t('reading.align.byHand')} onClick={() => model.align()} />
          <IconButton
            icon={X}
            label={t(source === 'window' ? 'reading.window.stop' : 'common.close')}
            onClick={() => model.close()}
          />
        </>
      )}
    </section>
  );
}

function ScreenshotButton({ model }: PictureProps): VNode {
  return (
    <FileButton icon={ImageUp} accept="image/*" onFiles={([file]) => model.open(file)}>
      {t('reading.screenshot.open')}
    </FileButton>
  );
}

/** The button that opens a screenshot, unless the reader shows it, and the one that forgets the learned art. */
export function PictureTools({ model }: PictureProps): VNode {
  return (
    <div class="picture-reader">
      <div class="row">
        {model.canWatch && !model.isWatching.value && <ScreenshotButton model={model} />}
        {model.reading.locator.arts.value.length > 0 && (
          <Button variant="quiet" onClick={() => model.reading.forgetArt()}>
            {t('reading.forget')}
          </Button>
        )}
      </div>
      {model.canWatch && !model.isWatching.value && <p class="hint">{t('reading.screenshot.hint')}</p>}
    </div>
  );
}

function TaskDialog({ model, task }: PictureProps & { readonly task: LiningUpTask }): VNode {
  const { snapshot } = task;
  const tiling = model.tiling.value;
  const title = t(task.name === 'picking' ? 'reading.pick.title' : 'reading.align.title');
  return (
    <Dialog title={title} onClose={() => model.leaveTask()}>
      {task.name === 'aligning' && <AlignPrompt aligner={task.aligner} />}
      {task.name === 'adjusting' ? (
        <AdjustStep model={model} picture={snapshot} tiling={tiling} alignment={task.alignment} />
      ) : (
        <WholePicture picture={snapshot} canZoom={task.name === 'aligning'}>
          {task.name === 'aligning' ? (
            <AlignSurface aligner={task.aligner} />
          ) : (
            <BoardChoices tiling={tiling} places={task.places} onPick={(place) => model.place(place)} />
          )}
        </WholePicture>
      )}
      {task.name === 'picking' && (
        <Button icon={Crosshair} onClick={() => model.align()}>
          {t('reading.align.byHand')}
        </Button>
      )}
    </Dialog>
  );
}
