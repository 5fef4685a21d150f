import { useSignal } from '@preact/signals';
import { Trash2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LONGEST_NAME } from '../../../../engine/board/editor/design.ts';
import { Button, IconButton } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { letterOf } from '../../../shared/key-letter.ts';
import { describeFault, t } from '../../../shared/texts/text.ts';
import type { BoardToolsModel } from '../tools-model.ts';
import type { EditorModel } from './editor-model.ts';
import { FitLine } from './fit-line.tsx';
import { RulesSection } from './rules-section.tsx';
import { TilesSection } from './tiles-section.tsx';
import { TreasuresSection } from './treasures-section.tsx';
import './editor-dialog.css';

interface EditorProps {
  readonly tools: BoardToolsModel;
  readonly editor: EditorModel;
}

export function EditorDialog({ tools, editor }: EditorProps): VNode {
  const draft = editor.draft.value;
  const fault = editor.fault.value;
  const marksAtRisk = editor.marksAtRisk.value;
  const isOvertaken = tools.isOvertaken(editor);
  useUndoKey(editor);

  /** A number that a field has refused is not in the draft, so saving would drop it unnoticed. */
  function save(button: HTMLElement, mayLoseMarks: boolean): void {
    const refused = button.closest('dialog')?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (refused) refused.focus();
    else tools.save(editor, mayLoseMarks);
  }

  return (
    <Dialog title={t(editor.source ? 'editor.edit' : 'editor.new')} onClose={() => tools.close()}>
      <TextField
        label={t('editor.name')}
        maxLength={LONGEST_NAME}
        value={draft.design.name}
        onChange={(name) => editor.edit({ type: 'rules', rules: { name } }, 'name')}
      />
      <TilesSection editor={editor} />
      <TreasuresSection editor={editor} />
      <RulesSection editor={editor} />
      {tools.isSaved(editor.source?.id) && <Removal tools={tools} editor={editor} />}
      <div class="editor-foot">
        {fault && <Notice tone="error">{describeFault(fault)}</Notice>}
        {isOvertaken && <Notice tone="warning">{t('editor.overtaken')}</Notice>}
        {marksAtRisk > 0 && (
          <Notice
            tone="warning"
            onDismiss={() => editor.dismiss()}
            actions={
              <Button variant="danger" onClick={({ currentTarget }) => save(currentTarget, true)}>
                {t('editor.lose.confirm')}
              </Button>
            }
          >
            {t('editor.lose', { count: marksAtRisk })}
          </Notice>
        )}
        <FitLine draft={draft} countOdds={tools.services.countOdds} />
        <div class="row">
          <IconButton
            icon={Undo2}
            label={t('board.undo')}
            disabled={!editor.isChanged.value}
            onClick={() => editor.undo()}
          />
          <Button class="editor-push" onClick={() => tools.discard(editor)}>
            {t('common.cancel')}
          </Button>
          <Button variant="primary" onClick={({ currentTarget }) => save(currentTarget, false)}>
            {t(isOvertaken ? 'editor.save.copy' : 'editor.save')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** Ctrl+Z or ⌘Z, wherever the focus is: a stroke or a removal can leave it on nothing. */
function useUndoKey(editor: EditorModel): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (letterOf(event) !== 'Z' || event.shiftKey || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      editor.undo();
    };
    window.addEventListener('keydown', listen, true);
    return () => window.removeEventListener('keydown', listen, true);
  }, [editor]);
}

/** Asks once more, since the board's floors go with it. */
function Removal({ tools, editor }: EditorProps): VNode {
  const isAsking = useSignal(false);
  const ask = (): void => {
    isAsking.value = !isAsking.value;
  };
  return (
    <div class="editor-section">
      <div class="row">
        <Button variant="danger" icon={Trash2} aria-expanded={isAsking.value} onClick={ask}>
          {t('editor.delete')}
        </Button>
      </div>
      {isAsking.value && (
        <Notice
          tone="warning"
          actions={
            <Button variant="danger" onClick={() => tools.remove(editor)}>
              {t('editor.delete.confirm')}
            </Button>
          }
        >
          {t('editor.delete.warning')}
        </Notice>
      )}
    </div>
  );
}
