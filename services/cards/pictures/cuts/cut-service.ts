import type { CutService } from '../../../../components/cards/symbols/pictures/cut-service.ts';
import { CARD_POOLS, type CardCompute } from '../../lanes.ts';

export function createCutService(compute: CardCompute): CutService {
  return {
    // Each worker has its next photo at hand when it is done.
    cutsAtOnce: 2 * CARD_POOLS.cuts.size,
    findFaces: compute.job('cuts', 'findFaces'),
    findCut: compute.job('cuts', 'findCut'),
    brushMask: compute.job('pictures', 'brushMask'),
    splitCut: compute.job('pictures', 'splitCut'),
    whenOnline: () => new Promise((resolve) => addEventListener('online', () => resolve(), { once: true })),
  };
}
