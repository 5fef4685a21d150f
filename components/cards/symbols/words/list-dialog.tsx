import { signal } from '@preact/signals';
import { FolderOpen, History } from 'lucide-preact';
import type { TargetedClipboardEvent, VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { clipboardText } from '../../../../engine/cards/lists/markup.ts';
import { baseName } from '../../../../engine/cards/symbols/file-names.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Checkbox } from '../../../shared/controls/checkbox.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { EncodingSelect } from '../../../shared/controls/encoding-select.tsx';
import { FileButton } from '../../../shared/controls/file-button.tsx';
import { Select } from '../../../shared/controls/select.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { OfferedList } from '../import/import-model.ts';
import type { SymbolsModel } from '../symbols-model.ts';
import { createListModel, type ListModel } from './list-model.ts';
import { ListNotices } from './list-notices.tsx';
import { ListTableView } from './list-table-view.tsx';
import './list-dialog.css';

/** Documents too, so that whoever has one is told what to do with it. */
export const LIST_FILES = '.csv,.tsv,.txt,.md,.xlsx,.xls,.ods,.numbers,.docx';

/** The text of the last list, so that Escape loses nothing. It comes back only on request. */
const lastText = signal('');

interface ListDialogProps {
  readonly model: SymbolsModel;
  readonly offered: OfferedList;
}

export function ListDialog({ model, offered }: ListDialogProps): VNode {
  const list = useMemo(() => createListModel(offered, model.symbols), [offered]);
  const body = useRef<HTMLDivElement>(null);
  const { text } = list;
  const { words, names } = list.entries.value;
  const count = words.length + names.length;
  const hasRows = list.table.value.rows.length > 0;

  useEffect(() => {
    body.current?.querySelector<HTMLElement>(count > 0 ? '.list-add' : 'textarea')?.focus();
    return () => {
      if (text.value.trim() !== '') lastText.value = text.value;
    };
  }, [list]);

  function paste(event: TargetedClipboardEvent<HTMLElement>): void {
    const [plain, html] = ['text/plain', 'text/html'].map((type) => event.clipboardData?.getData(type) ?? '');
    const [field, pasted] = [event.target, clipboardText(plain, html)];
    if (pasted === plain || !(field instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    field.setRangeText(pasted, field.selectionStart, field.selectionEnd, 'end');
    text.value = field.value;
  }

  function write(written: string): void {
    text.value = written;
  }

  return (
    <Dialog
      title={offered.file ? baseName(offered.file) : t('words.title')}
      onClose={() => model.closeList()}
    >
      <div ref={body} class="list-dialog stack" onPaste={paste}>
        <TextField
          label={t('words.list')}
          rows={4}
          placeholder={t('words.example')}
          value={text.value}
          onChange={write}
        />
        {text.value === '' && (
          <div class="row">
            <FileButton icon={FolderOpen} accept={LIST_FILES} onFiles={model.addFiles}>
              {t('words.open')}
            </FileButton>
            {lastText.value !== '' && (
              <Button icon={History} onClick={() => write(lastText.value)}>
                {t('words.last')}
              </Button>
            )}
          </div>
        )}
        <Choices list={list} />
        {hasRows && <ListTableView list={list} />}
        <ListNotices list={list} lacksFont={model.service.lacksFont} />
        <Button
          variant="primary"
          class="list-add"
          disabled={count === 0 || list.fault.value !== undefined}
          onClick={() => model.closeList(list.entries.value)}
        >
          {t(
            words.length === 0 && list.table.value.roles.includes('file') ? 'words.add-names' : 'words.add',
            { count },
          )}
        </Button>
      </div>
    </Dialog>
  );
}

/** Each appears only where it makes a difference. */
function Choices({ list }: { readonly list: ListModel }): VNode {
  const { sheets, encoding } = list.file.value;
  const { rows, separator, separators, dropsNumbers } = list.table.value;
  return (
    <div class="list-choices">
      {encoding && <EncodingSelect value={encoding} onChange={list.chooseEncoding} />}
      {sheets.length > 1 && (
        <Select
          label={t('words.sheet')}
          choices={sheets.map(({ name }, value) => ({ value, label: name }))}
          value={list.sheet.value}
          onChange={list.chooseSheet}
        />
      )}
      {rows.length > 0 && separators.length > 1 && (
        <Select
          label={t('words.separator')}
          choices={separators.map((value) => ({ value, label: t(`words.separator.${value}`) }))}
          value={separator}
          onChange={(chosen) => list.split({ separator: chosen })}
        />
      )}
      {dropsNumbers !== undefined && (
        <Checkbox
          label={t('words.drop-numbers')}
          value={dropsNumbers}
          onChange={(chosen) => list.split({ dropsNumbers: chosen })}
        />
      )}
    </div>
  );
}
