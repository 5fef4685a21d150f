import { useComputed, useSignal } from '@preact/signals';
import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { THEMES } from '../../../assets/symbols/themes.ts';
import { mostCards } from '../../../engine/cards/document/design.ts';
import { setPrint, setSymbolsPerCard } from '../../../engine/cards/document/edits.ts';
import { mainExport } from '../../../engine/cards/document/export.ts';
import type { UserEdit } from '../../../engine/cards/document/history.ts';
import { planDeck } from '../../../engine/cards/document/plan.ts';
import { type ProposedSize, sizesFor, youngestAge } from '../../../engine/cards/document/proposals.ts';
import { chooseStandIns, themeSymbols } from '../../../engine/cards/document/stand-ins.ts';
import type { StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { setTheme } from '../../../engine/cards/document/symbol-edits.ts';
import { PAPERS } from '../../../engine/cards/print/settings.ts';
import type { Fault } from '../../../engine/shared/errors.ts';
import { LIMITS } from '../../../engine/shared/limits.ts';
import { Action } from '../../shared/controls/action.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { type Choice, Select } from '../../shared/controls/select.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { deckName } from '../document/deck-actions.ts';
import { HistoryButtons, useHistoryKeys } from '../document/history-buttons.tsx';
import type { LibraryModel } from '../document/library-model.ts';
import type { ExportControls } from '../print/export-controls.ts';
import { ExportNotice } from '../tab/export-notice.tsx';
import { DisplacedNotice } from '../tab/library-notices.tsx';
import { LinkButton } from '../tab/link-button.tsx';
import { MeaningNotice, meaningWarnings } from '../tab/meaning-notice.tsx';
import './cards-action.css';

interface CardsActionProps {
  readonly library: LibraryModel;
  readonly exportControls: ExportControls;
  readonly onOpenTab: () => void;
}

/** The popup's way to the open deck's file. */
export function CardsAction({ library, exportControls, onOpenTab }: CardsActionProps): VNode {
  const deck = library.deck.value;
  const plan = planDeck(deck);
  const isWaiting = useSignal(false);
  useHistoryKeys(library);
  const isRunning = useComputed(
    () => isWaiting.value || exportControls.status.value.state === 'running',
  ).value;
  const hasPaper = deck.print.target !== 'service';
  const change = (edit: UserEdit): void => {
    exportControls.dismiss();
    library.edit(edit);
  };

  async function make(): Promise<void> {
    isWaiting.value = true;
    exportControls.start(await library.order(mainExport(deck.print)));
    isWaiting.value = false;
  }

  return (
    <Action icon={Printer} label={t('cards.make')} hint={promiseOf(deck)} disabled={isRunning} onClick={make}>
      <div class="cards-action-options" data-has-paper={hasPaper}>
        <Select
          label={t('cards.deck-size')}
          value={deck.symbolsPerCard}
          choices={sizeChoices(deck, sizesFor(deck.kind, deck.symbols.length))}
          disabled={isRunning}
          onChange={(symbolsPerCard) => change(setSymbolsPerCard(symbolsPerCard))}
        />
        {deck.symbols.length < plan.design.symbols && (
          <Select<string>
            label={t('cards.theme.label')}
            value={deck.theme ?? THEMES[0].id}
            choices={THEMES.map(({ id }) => ({ value: id, label: t(`builtins.theme.${id}`) }))}
            disabled={isRunning}
            onChange={(theme) => change(setTheme(theme))}
          />
        )}
        {hasPaper && (
          <Select
            label={t('print.paper')}
            value={deck.print.paper}
            choices={PAPERS.filter((paper) => paper !== 'custom' || paper === deck.print.paper).map(
              (value) => ({ value, label: t(`print.papers.${value}`) }),
            )}
            disabled={isRunning}
            onChange={(paper) => change(setPrint({ paper }))}
          />
        )}
      </div>
      <DisplacedNotice library={library} />
      <MeaningNotice warnings={meaningWarnings(plan, deck.symbols)} />
      {isWaiting.value && <p class="hint cards-action-waiting">{t('cards.waiting')}</p>}
      <ExportNotice exportControls={exportControls} />
      {library.saveFault.value && <Notice tone="error">{describeFault(library.saveFault.value)}</Notice>}
      <div class="cards-action-foot">
        <LinkButton onClick={onOpenTab}>{t('cards.make.own')}</LinkButton>
        <HistoryButtons history={library} />
      </div>
    </Action>
  );
}

function promiseOf(deck: StoredDeck): string {
  const kind = mainExport(deck.print);
  const name = deckName(deck);
  if (kind !== 'pdf') return t(`print.make.${kind}`, { name });
  return deck.symbols.length === 0 && deck.name === ''
    ? t('cards.make.hint')
    : t('cards.make.hint-named', { name });
}

/** Stands in when the library cannot be opened, which must not take the rest of the popup with it. */
export function BrokenCardsAction({ fault }: { readonly fault: Fault }): VNode {
  return (
    <Action icon={Printer} label={t('cards.make')} hint={t('cards.make.hint')} disabled onClick={() => {}}>
      <Notice tone="error">{describeFault(fault)}</Notice>
    </Action>
  );
}

/** The sizes that there are symbols enough for: with a theme, those that it fills. */
function sizeChoices(deck: StoredDeck, sizes: readonly ProposedSize[]): Choice<number>[] {
  const { symbols, symbolsPerCard, theme } = deck;
  const standIns = theme === null ? chooseStandIns(symbols, LIMITS.symbols, null) : themeSymbols(theme);
  return sizes.flatMap((offered) => {
    const isChosen = offered.symbolsPerCard === symbolsPerCard;
    if (!isChosen && offered.symbols > symbols.length + standIns.length) return [];
    const cards = isChosen ? (deck.cards ?? mostCards(deck)) : offered.cards;
    const [size, age] = [t('cards.size', { cards, each: offered.symbolsPerCard }), youngestAge(offered)];
    return [
      { value: offered.symbolsPerCard, label: age && theme ? t('cards.age.size', { size, age }) : size },
    ];
  });
}
