import type { OverlayServices } from '../../../components/board/overlay/model/overlay-model.ts';
import { savedBoardsStore } from '../../../engine/board/editor/saved-boards.ts';
import { preferencesStore } from '../../../engine/board/overlay/preferences.ts';
import { alignmentsStore } from '../../../engine/board/reading/alignments.ts';
import { connectCompute } from '../../shared/compute/connect.ts';
import { openSettings } from '../../shared/settings.ts';
import { openStore, storageFault } from '../../shared/storage/open-store.ts';
import type { BoardLanes } from '../lanes.ts';
import { openBoardServices } from '../play/board-services.ts';
import { openReadingServices } from '../reading/reading-services.ts';
import type { Layer } from './layer.ts';
import { TrackedPage } from './tracked-page.ts';

export async function openOverlayServices(
  layer: Layer,
  life: AbortController,
): Promise<Omit<OverlayServices, 'shortcut'>> {
  const closed = life.signal;
  const compute = connectCompute<BoardLanes>(closed);
  const [board, reading, alignments, preferences, boards] = await Promise.all([
    openBoardServices(compute, closed),
    openReadingServices(closed),
    openStore(alignmentsStore, closed),
    openStore(preferencesStore, closed),
    openStore(savedBoardsStore, closed),
    openSettings(layer.surface, closed),
  ]);
  return {
    page: new TrackedPage(layer, life, compute.job('reading', 'find')),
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
