import type { ReadingServices } from '../../../components/board/reading/board-locator.ts';
import type { PictureServices } from '../../../components/board/reading/picture-model.ts';
import { alignmentsStore } from '../../../engine/board/reading/alignments.ts';
import { artStore } from '../../../engine/board/reading/art-store.ts';
import { openStore } from '../../shared/storage/open-store.ts';
import type { BoardCompute } from '../lanes.ts';
import { connectOtherViews } from './other-views.ts';
import { openScreenshot } from './screenshot.ts';
import { canShareWindow, shareWindow } from './shared-window.ts';

export async function openReadingServices(closed?: AbortSignal): Promise<ReadingServices> {
  return { art: await openStore(artStore, closed) };
}

export async function openPictureServices(compute: BoardCompute): Promise<PictureServices> {
  const [reading, alignments] = await Promise.all([openReadingServices(), openStore(alignmentsStore)]);
  const find = compute.job('reading', 'find');
  return {
    ...reading,
    alignments,
    others: connectOtherViews(),
    openScreenshot: (file) => openScreenshot(file, find),
    shareWindow: canShareWindow ? () => shareWindow(find) : undefined,
  };
}
