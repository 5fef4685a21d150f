import { useSignal } from '@preact/signals';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { SetAsideDeck } from '../../../engine/cards/document/library.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import type { DeckActions } from '../document/deck-actions.ts';
import type { CardsModel } from './cards-model.ts';

/** What went wrong with the library or the layout, and what can be undone. */
export function LibraryNotices({ studio }: { readonly studio: CardsModel }): VNode {
  const { shelf, preview, fault, loss } = studio;
  const [saveFault, lost] = [shelf.saveFault.value, loss.value];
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
      {lost && (
        <Notice
          tone="warning"
          actions={
            <Button icon={Undo2} onClick={lost.undo}>
              {t('cards.undo')}
            </Button>
          }
          onDismiss={() => {
            loss.value = null;
          }}
        >
          {lost.kind === 'deck'
            ? t('cards.lost.deck', { name: lost.name })
            : t('cards.lost.locks', { count: lost.count })}
        </Notice>
      )}
    </>
  );
}

export function SetAsideNotice({
  record,
  decks,
}: {
  readonly record: SetAsideDeck;
  readonly decks: DeckActions;
}): VNode {
  const isSure = useSignal(false);
  const actions = (
    <>
      <Button onClick={() => decks.exportSetAside(record.id)}>{t('aside.export')}</Button>
      <Button
        variant="danger"
        onClick={() => {
          if (isSure.value) void decks.removeSetAside(record.id);
          isSure.value = true;
        }}
      >
        {t(isSure.value ? 'aside.confirm' : 'common.delete')}
      </Button>
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      {t(record.fault.code === 'deck-newer' ? 'cards.aside.newer' : 'cards.aside.damaged')}
    </Notice>
  );
}
