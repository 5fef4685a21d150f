import { useSignal } from '@preact/signals';
import { Copy, Download, Trash2, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { DECK_FILE_ENDING } from '../../../engine/cards/document/deck-file.ts';
import { setName } from '../../../engine/cards/document/edits.ts';
import { KEPT_DAYS } from '../../../engine/cards/document/library.ts';
import { MAX_DECK_NAME_LENGTH, picturesOf } from '../../../engine/cards/document/stored-deck.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { Dialog } from '../../shared/controls/dialog.tsx';
import { FileButton } from '../../shared/controls/file-button.tsx';
import { TextField } from '../../shared/controls/text-field.tsx';
import { t } from '../../shared/texts/text.ts';
import { deckName } from '../document/deck-actions.ts';
import type { CardsModel } from './cards-model.ts';
import { EraseButton } from './library-notices.tsx';

interface DeckDialogProps {
  readonly model: CardsModel;
  readonly onClose: () => void;
}

export function DeckDialog({ model: { library, decks, change }, onClose }: DeckDialogProps): VNode {
  const { deleted } = library.listing.value;

  const withOriginals = useSignal(false);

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
          value={library.deck.value.name}
          placeholder={t('cards.untitled')}
          maxLength={MAX_DECK_NAME_LENGTH}
          onChange={(name) => change(setName(name))}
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
      <p class="hint">{t(withOriginals.value ? 'cards.file.hint.originals' : 'cards.file.hint')}</p>
      {library.deck.value.symbols.length + picturesOf(library.deck.value).length > 0 && (
        <Checkbox
          label={t('cards.file.originals')}
          value={withOriginals.value}
          onChange={(isWanted) => {
            withOriginals.value = isWanted;
          }}
        />
      )}
      <div class="row">
        <Button
          icon={Download}
          disabled={decks.isExporting.value}
          onClick={() => finish(() => decks.exportFile(withOriginals.value))}
        >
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
      {deleted.length > 0 && (
        <>
          <h3>{t('cards.deleted')}</h3>
          <p class="hint">{t('cards.deleted.hint', { days: KEPT_DAYS })}</p>
        </>
      )}
      {deleted.map((deck) => (
        <fieldset key={deck.id} class="row deck-bar-deleted" aria-label={deckName(deck)}>
          <bdi>{deckName(deck)}</bdi>
          <Button onClick={() => finish(() => decks.open(deck.id))}>{t('cards.restore')}</Button>
          <EraseButton onErase={() => decks.erase(deck.id)} />
        </fieldset>
      ))}
    </Dialog>
  );
}
