import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { SetAsideDeck } from '../../../engine/cards/document/library.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { type DeckActions, deckName } from '../document/deck-actions.ts';
import type { LibraryModel } from '../document/library-model.ts';
import type { CardsModel } from './cards-model.ts';
import { Dismissible } from './dismissible.tsx';
import { MeaningNotice } from './meaning-notice.tsx';

/** What went wrong with the library or the layout, and what has gone out of view. */
export function LibraryNotices({ model }: { readonly model: CardsModel }): VNode {
  const { library, preview, fault } = model;
  const saveFault = library.saveFault.value;
  const undoable = library.next.undo.value;
  const deleted = typeof undoable === 'object' ? undoable : undefined;
  const unfit = preview.unfit.value;
  return (
    <>
      {saveFault && (
        <Notice tone="error">
          {saveFault.code === 'library-full' ? t('cards.unsaved') : describeFault(saveFault)}
        </Notice>
      )}
      {preview.fault.value && (
        <Notice tone="error" actions={<Button onClick={preview.retry}>{t('cards.retry')}</Button>}>
          {describeFault(preview.fault.value)}
        </Notice>
      )}
      {fault.value && (
        <Notice
          tone="error"
          onDismiss={() => {
            fault.value = null;
          }}
        >
          {describeFault(fault.value)}
        </Notice>
      )}
      <MeaningNotice warnings={model.warnings.value} />
      {model.isWaitingToSave.value ? (
        <Notice>{t('cards.waiting')}</Notice>
      ) : (
        model.decks.isExporting.value && <Notice>{t('cards.export.stage.saving')}</Notice>
      )}
      {deleted && (
        <Dismissible key={deleted.id} tone="info">
          {t('cards.deleted.notice', { name: deckName(deleted) })}
        </Dismissible>
      )}
      <DisplacedNotice library={library} />
      {unfit > 0 && (
        <Dismissible key={unfit} tone="warning">
          {t('cards.handmade.unfit', { count: unfit })}
        </Dismissible>
      )}
    </>
  );
}

/** Says that the last edit took handmade cards out of the deck. */
export function DisplacedNotice({ library }: { readonly library: LibraryModel }): VNode | null {
  const count = library.displaced.value;
  if (count === 0) return null;
  return <Dismissible tone="warning">{t('cards.handmade.gone', { count })}</Dismissible>;
}

export function SetAsideNotice({
  record,
  decks,
}: {
  readonly record: SetAsideDeck;
  readonly decks: DeckActions;
}): VNode {
  const actions = (
    <>
      <Button onClick={() => decks.exportSetAside(record.id)}>{t('aside.export')}</Button>
      <EraseButton onErase={() => decks.erase(record.id)} />
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      {t(record.fault.code === 'deck-newer' ? 'cards.aside.newer' : 'cards.aside.damaged')}
    </Notice>
  );
}

/** Acts on the second press. */
export function EraseButton({ onErase }: { readonly onErase: () => void }): VNode {
  const isSure = useSignal(false);
  function press(): void {
    if (isSure.value) onErase();
    isSure.value = true;
  }
  return (
    <Button variant="danger" onClick={press}>
      {t(isSure.value ? 'aside.confirm' : 'common.delete')}
    </Button>
  );
}
