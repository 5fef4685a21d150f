import { Copy, Download, Trash2, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { DECK_FILE_ENDING } from '../../../engine/studio/deck-file.ts';
import { MAX_DECK_NAME_LENGTH } from '../../../engine/studio/stored-deck.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { FileButton } from '../../controls/file-button.tsx';
import { TextField } from '../../controls/text-field.tsx';
import { t } from '../../i18n/text.ts';
import type { Studio } from '../model/studio.ts';

interface DeckDialogProps {
  readonly studio: Studio;
  readonly onClose: () => void;
}

export function DeckDialog({ studio: { shelf, decks }, onClose }: DeckDialogProps): VNode {
  function finish(action: () => Promise<void>): void {
    onClose();
    void action();
  }

  return (
    <Dialog title={t('cards.manage.title')} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
        }}
      >
        <TextField
          label={t('cards.name')}
          value={shelf.deck.value.name}
          placeholder={t('cards.untitled')}
          maxLength={MAX_DECK_NAME_LENGTH}
          onChange={(name) => shelf.edit((deck) => ({ ...deck, name }))}
        />
      </form>
      <div class="row">
        <Button icon={Copy} onClick={() => finish(decks.duplicate)}>
          {t('cards.duplicate')}
        </Button>
        <Button icon={Trash2} variant="danger" onClick={() => finish(decks.remove)}>
          {t('cards.delete')}
        </Button>
      </div>
      <h3>{t('cards.file')}</h3>
      <p class="hint">{t('cards.file.hint')}</p>
      <div class="row">
        <Button icon={Download} onClick={() => finish(decks.exportFile)}>
          {t('cards.file.export')}
        </Button>
        <FileButton
          icon={Upload}
          accept={`${DECK_FILE_ENDING},.zip`}
          onFiles={([file]) => finish(() => decks.importFile(file))}
        >
          {t('cards.file.import')}
        </FileButton>
      </div>
    </Dialog>
  );
}
