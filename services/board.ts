import type { BoardServices } from '../components/board/model/board-model.ts';
import type { Compute } from './compute/compute.ts';
import { openStore } from './store/open-store.ts';
import { definition } from './stores/floors.ts';

/** What a view of the floor needs from the browser. It all stops when `closed` aborts. */
export async function openBoardServices(compute: Compute, closed?: AbortSignal): Promise<BoardServices> {
  return {
    store: await openStore(definition, closed),
    odds: { quick: compute.job('odds', 'survey'), exact: compute.job('exact', 'survey') },
    advice: { quick: compute.job('advice', 'quick'), full: compute.job('proof', 'full') },
    closed,
  };
}
