import { useSignal } from '@preact/signals';
import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { checkFileSize, readBoardText } from '../../../../engine/board/editor/board-file.ts';
import { isGuessed } from '../../../../engine/shared/encodings.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { EncodingSelect } from '../../../shared/controls/encoding-select.tsx';
import { FileButton } from '../../../shared/controls/file-button.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { t } from '../../../shared/texts/text.ts';
import { FeedbackNotice, useFeedback } from '../feedback.tsx';
import type { BoardToolsModel } from '../tools-model.ts';

export function ImportDialog({ tools }: { readonly tools: BoardToolsModel }): VNode {
  const text = useSignal('');
  /** A file that is not Unicode, whose text the user sees before it is imported. */
  const shown = useSignal<{ file: File; encoding: string }>();
  const feedback = useFeedback();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('textarea')?.focus(), []);

  function importText(event: Event): void {
    event.preventDefault();
    feedback.attempt(() => tools.adopt(readBoardText(text.value)));
  }

  function importFile([file]: File[], chosen?: string): void {
    feedback.attempt(async () => {
      checkFileSize(file.size);
      const { decodeText } = await import('../../../../engine/shared/decode-text.ts');
      const decoded = decodeText(new Uint8Array(await file.arrayBuffer()), chosen);
      // A code is plain ASCII, but a file's names may be garbled.
      if (chosen || (isGuessed(decoded) && decoded.text.includes('{'))) {
        [text.value, shown.value] = [decoded.text, { file, encoding: decoded.encoding }];
      } else tools.adopt(readBoardText(decoded.text));
    });
  }

  function drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    importFile(files);
  }

  const guessed = shown.value;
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
        {guessed && (
          <EncodingSelect
            value={guessed.encoding}
            onChange={(chosen) => importFile([guessed.file], chosen)}
          />
        )}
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
