import { useSignal } from '@preact/signals';
import { ImagePlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { clipboardText } from '../../../../engine/cards/lists/markup.ts';
import { t } from '../../../shared/texts/text.ts';
import { filesOf, onlyNamesFiles } from './dropped-files.ts';
import './drop-target.css';

interface DropTargetProps {
  readonly onFiles: (files: Promise<File[]>) => void;
  /** Text that was pasted outside any field. */
  readonly onText: (text: string) => void;
}

const hasFiles = (transfer: DataTransfer | null): transfer is DataTransfer =>
  transfer?.types.includes('Files') ?? false;

/** Takes drops and pastes anywhere in the document, and veils it while files hover over it. */
export function DropTarget({ onFiles, onText }: DropTargetProps): VNode | null {
  const isHovering = useSignal(false);

  useEffect(() => {
    const unmounted = new AbortController();
    const options = { signal: unmounted.signal };
    const hover = (event: DragEvent): void => {
      if (!hasFiles(event.dataTransfer)) return;
      event.preventDefault();
      isHovering.value = event.type === 'dragover' || event.relatedTarget !== null;
      if (event.type === 'drop') onFiles(filesOf(event.dataTransfer));
    };
    const paste = (event: ClipboardEvent): void => {
      const { target, clipboardData: data } = event;
      if (target instanceof Element && target.closest('input, textarea, dialog')) return;
      // Otherwise the text would also land in the field of the dialog that it opens.
      event.preventDefault();
      const text = data?.getData('text/plain') ?? '';
      if (hasFiles(data) && onlyNamesFiles(text, [...data.files])) onFiles(filesOf(data));
      else if (text.trim() !== '') onText(clipboardText(text, data?.getData('text/html') ?? ''));
    };
    document.addEventListener('dragover', hover, options);
    document.addEventListener('dragleave', hover, options);
    document.addEventListener('drop', hover, options);
    document.addEventListener('paste', paste, options);
    return () => unmounted.abort();
  }, [onFiles, onText, isHovering]);

  if (!isHovering.value) return null;
  return (
    <div class="drop-target">
      <ImagePlus size={32} aria-hidden="true" />
      {t('symbols.drop')}
    </div>
  );
}
