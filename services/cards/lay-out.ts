import type { LayOutCards } from '../../components/cards/document/preview-model.ts';
import { CARD_POOLS, type CardCompute } from './lanes.ts';

/** Another worker must first prepare every symbol, which is not worth it for fewer cards. */
const CARDS_A_WORKER = 8;

/** Deals the cards out among the lane's workers. A card comes out the same whichever lays it out. */
export function layOutInParallel(compute: CardCompute): LayOutCards {
  return async ({ cards, ...question }, control) => {
    const workers = Math.min(CARD_POOLS.layout.size, Math.ceil(cards.length / CARDS_A_WORKER));
    const shares = Array.from({ length: workers }, (_, worker) =>
      cards.filter((_, at) => at % workers === worker),
    );
    const laidOut = shares.map((share) =>
      compute.job('layout', 'cards')({ ...question, cards: share }, control),
    );
    return (await Promise.all(laidOut)).flat();
  };
}
