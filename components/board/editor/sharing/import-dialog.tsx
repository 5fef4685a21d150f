import { useSignal } from '@preact/signals';
import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { checkFileSize, readBoardFile, readBoardText } from '../../../../engine/board/editor/board-file.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { FileButton } from '../../../shared/controls/file-button.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { t } from '../../../shared/texts/text.ts';
import { FeedbackNotice, useFeedback } from '../feedback.tsx';
import type { BoardToolsModel } from '../tools-model.ts';

export function ImportDialog({ tools }: { readonly tools: BoardToolsModel }): VNode {
  const text = useSignal('');
  const feedback = useFeedback();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('textarea')?.focus(), []);

  function importText(event: Event): void {
    event.preventDefault();
    feedback.attempt(() => tools.adopt(readBoardText(text.value)));
  }

  function importFile([file]: File[]): void {
    feedback.attempt(async () => {
      checkFileSize(file.size);
      tools.adopt(readBoardFile(new Uint8Array(await file.arrayBuffer())));
    });
  }

  function drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    importFile(files);
  }

  return (
    <Dialog title={t('editor.import')} onClose={() => tools.close()}>
      <form
        ref={form}
        class="stack"
        onSubmit={importText}
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
      >
        <TextField
          label={t('editor.code')}
          placeholder={t('editor.import.hint')}
          rows={4}
          value={text.value}
          onChange={(typed) => {
            text.value = typed;
            feedback.dismiss();
          }}
        />
        <div class="row">
          <Button type="submit" variant="primary" disabled={text.value.trim() === ''}>
            {t('editor.import.code')}
          </Button>
          <FileButton icon={FolderOpen} accept=".json,.txt" onFiles={importFile}>
            {t('editor.import.file')}
          </FileButton>
        </div>
        <FeedbackNotice feedback={feedback} />
      </form>
    </Dialog>
  );
}
