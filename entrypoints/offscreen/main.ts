import { CARD_POOLS } from '../../services/cards/lanes.ts';
import type { JobTable } from '../../services/shared/compute/compute.ts';
import { startHost } from '../../services/shared/compute/host.ts';
import { serveCards } from './cards.ts';

const [loadPageJobs] = Object.values(
  import.meta.glob<JobTable>('../../services/cards/jobs/page.ts', { import: 'jobs' }),
);

const host = startHost({
  startWorker: (lane) => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: lane }),
  loadPageJobs,
  rules: CARD_POOLS,
});
serveCards(host);
