import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import { deckSizes } from '../../../engine/cards/deck/sizes.ts';
import { setPrint, setSize } from '../../../engine/cards/document/edits.ts';
import type { DeckEdit, StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { PAPERS } from '../../../engine/cards/print/settings.ts';
import { unusedBuiltins } from '../../../engine/cards/symbols/symbol.ts';
import type { Fault } from '../../../engine/shared/errors.ts';
import { Action } from '../../shared/controls/action.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { type Choice, Select } from '../../shared/controls/select.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { deckName } from '../document/deck-actions.ts';
import type { LibraryModel } from '../document/library-model.ts';
import type { Exporter } from '../print/exporter.ts';
import { ExportNotice } from '../tab/export-notice.tsx';
import { LinkButton } from '../tab/link-button.tsx';
import './cards-action.css';

interface CardsActionProps {
  readonly shelf: LibraryModel;
  readonly exporter: Exporter;
  readonly onOpenStudio: () => void;
}

/** The popup's way to the open deck's PDF. */
export function CardsAction({ shelf, exporter, onOpenStudio }: CardsActionProps): VNode {
  const deck = shelf.deck.value;
  const isRunning = exporter.status.value.state === 'running';
  const isPlain = deck.symbols.length === 0 && deck.name === '';
  const change = (edit: DeckEdit): void => {
    exporter.dismiss();
    shelf.edit(edit);
  };
  return (
    <Action
      icon={Printer}
      label={t('cards.make')}
      hint={isPlain ? t('cards.make.hint') : t('cards.make.hint-named', { name: deckName(deck) })}
      disabled={isRunning}
      onClick={async () => exporter.start(await shelf.order('pdf'))}
    >
      <div class="cards-action-options">
        <Select
          label={t('cards.deck-size')}
          value={deck.symbolsPerCard}
          choices={sizeChoices(deck)}
          disabled={isRunning}
          onChange={(symbolsPerCard) => change(setSize({ kind: deck.kind, symbolsPerCard }))}
        />
        <Select
          label={t('print.paper')}
          value={deck.print.paper}
          choices={PAPERS.map((value) => ({ value, label: t(`print.papers.${value}`) }))}
          disabled={isRunning}
          onChange={(paper) => change(setPrint({ paper }))}
        />
      </div>
      <ExportNotice exporter={exporter} />
      {shelf.saveFault.value && <Notice tone="error">{describeFault(shelf.saveFault.value)}</Notice>}
      <LinkButton onClick={onOpenStudio}>{t('cards.make.own')}</LinkButton>
    </Action>
  );
}

/** Stands in when the library cannot be opened, which must not take the rest of the popup with it. */
export function BrokenCardsAction({ fault }: { readonly fault: Fault }): VNode {
  return (
    <Action icon={Printer} label={t('cards.make')} hint={t('cards.make.hint')} disabled onClick={() => {}}>
      <Notice tone="error">{describeFault(fault)}</Notice>
    </Action>
  );
}

/** The sizes that there are symbols enough for. */
function sizeChoices({ kind, symbols, symbolsPerCard, cards }: StoredDeck): Choice<number>[] {
  const available = symbols.length + unusedBuiltins(BUILTIN_IDS, symbols, BUILTIN_IDS.length).length;
  return deckSizes(kind).flatMap((size) => {
    const isChosen = size.symbolsPerCard === symbolsPerCard;
    if (!isChosen && size.symbols > available) return [];
    const label = t('cards.size', { cards: (isChosen && cards) || size.cards, each: size.symbolsPerCard });
    return [{ value: size.symbolsPerCard, label }];
  });
}
