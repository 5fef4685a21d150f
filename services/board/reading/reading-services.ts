import type { ReadingServices } from '../../../components/board/reading/reading-model.ts';
import type { ScreenshotServices } from '../../../components/board/reading/screenshot-model.ts';
import { alignmentsStore } from '../../../engine/board/reading/alignments.ts';
import { looksStore } from '../../../engine/board/reading/learned-art.ts';
import { openStore } from '../../shared/storage/open-store.ts';
import type { BoardCompute } from '../lanes.ts';
import { openScreenshot } from './screenshot.ts';

export async function openReadingServices(
  compute: BoardCompute,
  closed?: AbortSignal,
): Promise<ReadingServices> {
  return {
    looks: await openStore(looksStore, closed),
    learn: compute.job('reading', 'learn'),
    recognise: compute.job('reading', 'recognise'),
    closed,
  };
}

export async function openScreenshotServices(compute: BoardCompute): Promise<ScreenshotServices> {
  const [reading, alignments] = await Promise.all([openReadingServices(compute), openStore(alignmentsStore)]);
  return { ...reading, alignments, openScreenshot };
}
