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
    claimCutting,
    whenOnline: () => new Promise((resolve) => addEventListener('online', () => resolve(), { once: true })),
  };
}

/** The last view to ask takes over, since an earlier one may be a tab that a phone has put to sleep. */
function claimCutting(deckId: string, onChange: (isOurs: boolean) => void): () => void {
  const claim = new AbortController();
  const { signal } = claim;
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  const tell = (isOurs: boolean): void => void (signal.aborted || onChange(isOurs));
  const request = (options: LockOptions): Promise<unknown> =>
    navigator.locks
      .request(`cutting:${deckId}`, options, () => {
        tell(true);
        return ended;
      })
      .catch(() => {
        tell(false);
        return signal.aborted || request({ signal });
      });
  void request({ steal: true });
  return () => claim.abort();
}
