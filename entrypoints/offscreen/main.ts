import { CARD_POOLS } from '../../services/cards/lanes.ts';
import { startHost } from '../../services/shared/compute/host.ts';
import { serveCards } from './cards.ts';

const host = startHost({
  startWorker: (lane) => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: lane }),
  rules: CARD_POOLS,
});
serveCards(host);
