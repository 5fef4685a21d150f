import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  readonly accept?: string;
  readonly pick?: 'file' | 'files' | 'folder';
  readonly onFiles: (files: File[]) => void;
}

export function FileButton({ accept, pick = 'file', onFiles, ...button }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);

  function open(): void {
    if (!input.current) return;
    input.current.webkitdirectory = pick === 'folder';
    input.current.click();
  }

  function take(from: HTMLInputElement): void {
    const files = [...(from.files ?? [])];
    // Otherwise picking the same file again would be no change.
    from.value = '';
    if (files.length > 0) onFiles(files);
  }

  return (
    <>
      <Button {...button} onClick={open} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={pick !== 'file'}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
