import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { splitWords } from '../../../engine/cards/symbols/words.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { TextField } from '../../shared/controls/text-field.tsx';
import { t } from '../../shared/texts/text.ts';

interface WordsDialogProps {
  readonly pasted: string;
  readonly onAdd: (list: string, coloured: boolean) => void;
  readonly onClose: () => void;
}

export function WordsDialog({ pasted, onAdd, onClose }: WordsDialogProps): VNode {
  const list = useSignal(pasted);
  const coloured = useSignal(true);
  const fields = useRef<HTMLDivElement>(null);
  const count = splitWords(list.value).length;
  useEffect(() => fields.current?.querySelector('textarea')?.focus(), []);

  function add(): void {
    onAdd(list.value, coloured.value);
    onClose();
  }

  return (
    <Dialog title={t('symbols.words.title')} onClose={onClose}>
      <div ref={fields} class="stack">
        <TextField
          label={t('symbols.words.list')}
          rows={8}
          placeholder={t('symbols.words.example')}
          value={list.value}
          onChange={(text) => {
            list.value = text;
          }}
        />
        <Checkbox
          label={t('symbols.words.coloured')}
          value={coloured.value}
          onChange={(value) => {
            coloured.value = value;
          }}
        />
      </div>
      <Button variant="primary" disabled={count === 0} onClick={add}>
        {t('symbols.words.add', { count })}
      </Button>
    </Dialog>
  );
}
