import type { ReadingServices } from '../../components/reading/reading-model.ts';
import type { ScreenshotServices } from '../../components/reading/screenshot-model.ts';
import { alignmentsStore } from '../../engine/vision/alignments.ts';
import { looksStore } from '../../engine/vision/looks.ts';
import type { Compute } from '../compute/compute.ts';
import { openStore } from '../store/open-store.ts';
import { openScreenshot } from './screenshot.ts';

export async function openReadingServices(compute: Compute, closed?: AbortSignal): Promise<ReadingServices> {
  return {
    looks: await openStore(looksStore, closed),
    learn: compute.job('vision', 'learn'),
    recognise: compute.job('vision', 'recognise'),
    closed,
  };
}

export async function openScreenshotServices(compute: Compute): Promise<ScreenshotServices> {
  const [reading, alignments] = await Promise.all([openReadingServices(compute), openStore(alignmentsStore)]);
  return { ...reading, alignments, openScreenshot };
}
