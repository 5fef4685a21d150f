import type { ComponentType } from 'preact';
import { openLibraryModel } from '../../components/cards/document/library-model.ts';
import { BrokenCardsAction, CardsAction } from '../../components/cards/popup/cards-action.tsx';
import { outcomeOf } from '../../engine/shared/errors.ts';
import { panelOpener } from '../../services/app/panel.ts';
import { connectExport } from '../../services/cards/export/view.ts';
import { library } from '../../services/cards/library/decks.ts';

/** Builds the models once, and gives the view of them. */
export async function createCardsAction(): Promise<ComponentType> {
  const [opened, exportControls, openPanel] = await Promise.all([
    outcomeOf(() => openLibraryModel(library)),
    connectExport(),
    panelOpener(),
  ]);

  async function openTab(): Promise<void> {
    await openPanel('cards');
    window.close();
  }

  if ('fault' in opened) return () => <BrokenCardsAction fault={opened.fault} />;
  return () => <CardsAction library={opened.value} exportControls={exportControls} onOpenTab={openTab} />;
}
