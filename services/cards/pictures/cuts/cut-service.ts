import { type Signal, signal } from '@preact/signals';
import type { CutService } from '../../../../components/cards/symbols/pictures/cut-service.ts';
import { isSticker } from '../../../../engine/cards/pictures/border.ts';
import { pathData } from '../../../../engine/cards/print/paths.ts';
import { artworkKeyOf } from '../../../../engine/cards/symbols/symbol.ts';
import { CARD_POOLS, type CardCompute } from '../../lanes.ts';

export function createCutService(compute: CardCompute): CutService {
  return {
    // Each worker has its next photo at hand when it is done.
    cutsAtOnce: 2 * CARD_POOLS.cuts.size,
    findFaces: compute.job('cuts', 'findFaces'),
    findCut: compute.job('cuts', 'findCut'),
    brushMask: compute.job('pictures', 'brushMask'),
    splitCut: compute.job('pictures', 'splitCut'),
    outlineOf: createOutlines(compute),
    whenOnline: () => new Promise((resolve) => addEventListener('online', () => resolve(), { once: true })),
  };
}

function createOutlines(compute: CardCompute): CutService['outlineOf'] {
  const outlines = new Map<string, Signal<string | undefined>>();
  return (symbol) => {
    if (!isSticker(symbol)) return undefined;
    const key = artworkKeyOf(symbol);
    const outline = outlines.get(key) ?? signal<string>();
    if (!outlines.has(key)) {
      compute
        .job(
          'pictures',
          'stickerOutline',
        )(symbol)
        .then(
          (path) => {
            outline.value = pathData(path);
          },
          // Until the next view asks, the card shows the border that the image has.
          () => outlines.delete(key),
        );
    }
    outlines.set(key, outline);
    return outline.value;
  };
}
