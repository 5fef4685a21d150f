// Every lane's worker starts here. Its name says which file of services/jobs it loads.
import { expose } from 'comlink';
import type { JobTable } from '../../services/compute/compute.ts';
import { createWorkerApi } from '../../services/compute/worker-api.ts';

const lanes = import.meta.glob<JobTable>(['./*.ts', '!./page.ts'], {
  base: '/services/jobs',
  import: 'jobs',
});

expose(createWorkerApi(lanes[`./${self.name}.ts`]()));
