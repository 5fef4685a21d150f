import type { VNode } from 'preact';
import { CountingDialog } from './counting/counting-dialog.tsx';
import { EditorDialog } from './design/editor-dialog.tsx';
import { ImportDialog } from './sharing/import-dialog.tsx';
import { ShareDialog } from './sharing/share-dialog.tsx';
import type { BoardToolsModel } from './tools-model.ts';

/** Belongs outside anything that folds away, or an open dialog would be hidden with it. */
export function BoardDialogs({ tools }: { readonly tools: BoardToolsModel }): VNode | null {
  const open = tools.dialog.value;
  switch (open?.kind) {
    case 'editor':
      return <EditorDialog tools={tools} editor={open.editor} />;
    case 'share':
      return <ShareDialog tools={tools} design={open.design} />;
    case 'import':
      return <ImportDialog tools={tools} />;
    case 'counting':
      return <CountingDialog floor={open.floor} onClose={() => tools.close()} />;
    case undefined:
      return null;
  }
}
