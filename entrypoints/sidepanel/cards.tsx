import type { ComponentType } from 'preact';
import { openStudio } from '../../components/cards/model/studio.ts';
import { CardsTab } from '../../components/cards/studio/cards-tab.tsx';
import type { Compute } from '../../services/compute/compute.ts';
import { connectExporter } from '../../services/export/exporter.ts';
import { deckFiles } from '../../services/library/deck-files.ts';
import { library } from '../../services/library/decks.ts';
import { sweepLibrary } from '../../services/library/sweep.ts';
import { openInFullTab } from '../../services/panel.ts';
import { symbolMask } from '../../services/pictures/artwork.ts';
import { createSymbolService } from '../../services/pictures/symbol-service.ts';

/** Builds the models once, and gives the view of them. */
export async function createCardsTab(compute: Compute): Promise<ComponentType> {
  const studio = await openStudio({
    library,
    files: deckFiles,
    exporter: await connectExporter(),
    symbols: createSymbolService(compute),
    layOut: compute.job('layout', 'cards'),
    traceSteps: compute.job('layout', 'steps'),
    maskOf: symbolMask,
  });
  // What is not freed now is freed at the next opening.
  sweepLibrary().catch(() => {});
  const isFullTab = location.hash !== '';
  return () => (
    <CardsTab studio={studio} onOpenInTab={isFullTab ? undefined : () => openInFullTab('cards')} />
  );
}
