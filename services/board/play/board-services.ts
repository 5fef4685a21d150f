import type { BoardServices } from '../../../components/board/play/model/board-model.ts';
import { yieldToMessages } from '../../shared/compute/yield-to-messages.ts';
import { openStore } from '../../shared/storage/open-store.ts';
import type { BoardCompute } from '../lanes.ts';
import { definition } from '../stores/floors.ts';

/** What a view of the floor needs from the browser. It all stops when `closed` aborts. */
export async function openBoardServices(compute: BoardCompute, closed?: AbortSignal): Promise<BoardServices> {
  const release = compute.job('proof', 'release');
  return {
    store: await openStore(definition, closed),
    odds: { quick: compute.job('odds', 'detailedOdds'), exact: compute.job('exact', 'detailedOdds') },
    advice: {
      async quick(question, control) {
        // A worker that woke now would take the core that is about to paint the move's heatmap.
        await yieldToMessages(control.signal);
        return compute.job('advice', 'quick')(question, control);
      },
      full: compute.job('proof', 'full'),
      finishChance: compute.job('advice', 'finishChance'),
      release: () => void release(null).catch(() => undefined),
    },
    closed,
  };
}
