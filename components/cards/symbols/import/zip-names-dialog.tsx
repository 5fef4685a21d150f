import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { baseName } from '../../../../engine/cards/symbols/file-names.ts';
import { ZIP_ENCODINGS } from '../../../../engine/shared/encodings.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { EncodingSelect } from '../../../shared/controls/encoding-select.tsx';
import { t } from '../../../shared/texts/text.ts';
import { shortList } from '../../short-list.ts';
import type { ZipNames } from './expand-files.ts';

const MOST_SHOWN = 12;

interface ZipNamesDialogProps {
  readonly names: ZipNames;
  /** Without an encoding, the zip is left. */
  readonly onAnswer: (encoding?: string) => void;
}

export function ZipNamesDialog({ names, onAnswer }: ZipNamesDialogProps): VNode {
  const encoding = useSignal(names.encoding);
  // Only names beyond ASCII show whether the encoding is right.
  const telling = names
    .read(encoding.value)
    .flatMap((path) => path.split('/').filter((name) => /\P{ASCII}/u.test(name)));
  return (
    <Dialog title={baseName(names.file)} onClose={() => onAnswer()}>
      <p>{t('words.zip.hint')}</p>
      <p class="surface" dir="auto">
        {shortList([...new Set(telling)], MOST_SHOWN)}
      </p>
      <EncodingSelect
        offered={ZIP_ENCODINGS}
        value={encoding.value}
        onChange={(chosen) => {
          encoding.value = chosen;
        }}
      />
      <Button variant="primary" autofocus onClick={() => onAnswer(encoding.value)}>
        {t('words.zip.add')}
      </Button>
    </Dialog>
  );
}
