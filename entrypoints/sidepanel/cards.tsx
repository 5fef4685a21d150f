import type { ComponentType } from 'preact';
import { openCardsModel } from '../../components/cards/tab/cards-model.ts';
import { CardsTab } from '../../components/cards/tab/cards-tab.tsx';
import { openInFullTab } from '../../services/app/panel.ts';
import { connectExport } from '../../services/cards/export/view.ts';
import type { CardLanes } from '../../services/cards/lanes.ts';
import { layOutInParallel } from '../../services/cards/lay-out.ts';
import { deckFiles } from '../../services/cards/library/deck-files.ts';
import { library } from '../../services/cards/library/decks.ts';
import { sweepLibrary } from '../../services/cards/library/sweep.ts';
import { symbolMask } from '../../services/cards/pictures/artwork/artwork.ts';
import { createSymbolService } from '../../services/cards/pictures/symbol-service.ts';
import { createPlayServices } from '../../services/cards/play/play-services.ts';
import { connectCompute } from '../../services/shared/compute/connect.ts';

/** Builds the models once, and gives the view of them. */
export async function createCardsTab(): Promise<ComponentType> {
  const compute = connectCompute<CardLanes>();
  const model = await openCardsModel({
    library,
    files: deckFiles,
    exportControls: await connectExport(),
    symbols: createSymbolService(compute),
    layOut: layOutInParallel(compute),
    traceSteps: compute.job('layout', 'steps'),
    maskOf: symbolMask,
  });
  // What is not freed now is freed at the next opening.
  sweepLibrary().catch(() => {});
  const play = createPlayServices(compute);
  const isFullTab = location.hash !== '';
  return () => (
    <CardsTab model={model} play={play} onOpenInTab={isFullTab ? undefined : () => openInFullTab('cards')} />
  );
}
