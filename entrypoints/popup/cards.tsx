import type { ComponentType } from 'preact';
import { openShelfModel } from '../../components/cards/model/shelf-model.ts';
import { CardsAction } from '../../components/cards/studio/cards-action.tsx';
import { connectExporter } from '../../services/export/exporter.ts';
import { library } from '../../services/library/decks.ts';
import { panelOpener } from '../../services/panel.ts';

/** Builds the models once, and gives the view of them. */
export async function createCardsAction(): Promise<ComponentType> {
  const [shelf, exporter, openPanel] = await Promise.all([
    openShelfModel(library),
    connectExporter(),
    panelOpener(),
  ]);

  async function openStudio(): Promise<void> {
    await openPanel('cards');
    window.close();
  }

  return () => <CardsAction shelf={shelf} exporter={exporter} onOpenStudio={openStudio} />;
}
