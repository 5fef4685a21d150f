import type { OverlayServices } from '../../components/overlay/model/overlay-model.ts';
import { savedBoardsStore } from '../../engine/editor/saved-boards.ts';
import { preferencesStore } from '../../engine/overlay/preferences.ts';
import { alignmentsStore } from '../../engine/vision/alignments.ts';
import { openBoardServices } from '../board.ts';
import { connectCompute } from '../compute/connect.ts';
import { openReadingServices } from '../frames/reading-services.ts';
import { openSettings } from '../settings.ts';
import { openStore, storageFault } from '../store/open-store.ts';
import type { Layer } from './layer.ts';
import { TrackedPage } from './tracked-page.ts';

export async function openOverlayServices(
  layer: Layer,
  life: AbortController,
): Promise<Omit<OverlayServices, 'shortcut'>> {
  const closed = life.signal;
  const compute = connectCompute(closed);
  const [board, reading, alignments, preferences, boards] = await Promise.all([
    openBoardServices(compute, closed),
    openReadingServices(compute, closed),
    openStore(alignmentsStore, closed),
    openStore(preferencesStore, closed),
    openStore(savedBoardsStore, closed),
    openSettings(layer.surface, closed),
  ]);
  return {
    page: new TrackedPage(layer, life),
    board,
    reading,
    alignments,
    preferences,
    savedGames: boards.state,
    storageFault,
    closed,
    close: () => life.abort(),
  };
}
