import { Copy, Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { writeBoardCode } from '../../../../engine/board/editor/board-code.ts';
import { writeBoardFile } from '../../../../engine/board/editor/board-file.ts';
import { MOST_ROUNDS, shareable } from '../../../../engine/board/editor/check-design.ts';
import type { Design } from '../../../../engine/board/editor/design.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { Field } from '../../../shared/controls/field.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { FeedbackNotice, useFeedback } from '../feedback.tsx';
import type { BoardToolsModel } from '../tools-model.ts';
import './share-dialog.css';

interface ShareProps {
  readonly tools: BoardToolsModel;
  readonly design: Design;
}

/** What the player has set round by round has passed no check, and import would refuse what does not. */
export function ShareDialog({ tools, design }: ShareProps): VNode {
  const shared = shareable(design);
  return (
    <Dialog title={t('editor.share.title', { name: design.name })} onClose={() => tools.close()}>
      {'fault' in shared ? (
        <Notice tone="error">{describeFault(shared.fault)}</Notice>
      ) : (
        <>
          {shared.isCut && <Notice tone="warning">{t('editor.share.cut', { most: MOST_ROUNDS })}</Notice>}
          <Ways tools={tools} design={shared.design} />
        </>
      )}
    </Dialog>
  );
}

function Ways({ tools, design }: ShareProps): VNode {
  const { copy, saveFile, linkTo } = tools.services;
  const feedback = useFeedback();
  const code = writeBoardCode(design);
  const form = linkTo ? 'link' : 'code';
  const text = linkTo?.(code) ?? code;
  const save = (): void =>
    saveFile(new Blob([writeBoardFile(design)], { type: 'application/json' }), `${design.name}.board.json`);
  return (
    <>
      <p class="hint">{t('editor.share.hint')}</p>
      <Field label={t(`editor.${form}`)}>
        {(id) => (
          <textarea
            id={id}
            class="field-input share-code"
            readOnly
            rows={4}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </Field>
      <div class="row">
        <Button
          variant="primary"
          icon={Copy}
          onClick={() => feedback.attempt(() => copy(text), `editor.share.copied.${form}`)}
        >
          {t(`editor.share.copy.${form}`)}
        </Button>
        <Button icon={Download} onClick={save}>
          {t('editor.share.save')}
        </Button>
      </div>
      <FeedbackNotice feedback={feedback} />
    </>
  );
}
