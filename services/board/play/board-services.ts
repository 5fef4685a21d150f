import type { BoardServices } from '../../../components/board/play/model/board-model.ts';
import { openStore } from '../../shared/storage/open-store.ts';
import type { BoardCompute } from '../lanes.ts';
import { definition } from '../stores/floors.ts';

/** What a view of the floor needs from the browser. It all stops when `closed` aborts. */
export async function openBoardServices(compute: BoardCompute, closed?: AbortSignal): Promise<BoardServices> {
  return {
    store: await openStore(definition, closed),
    odds: { quick: compute.job('odds', 'detailedOdds'), exact: compute.job('exact', 'detailedOdds') },
    advice: {
      quick: compute.job('advice', 'quick'),
      full: compute.job('proof', 'full'),
      finishChance: compute.job('advice', 'finishChance'),
      release: () =>
        void compute
          .job(
            'proof',
            'release',
          )(null)
          .catch(() => undefined),
    },
    closed,
  };
}
