// Every lane's worker starts here. Its name says which file of a half's jobs folder it loads.
import { expose } from 'comlink';
import type { JobTable } from '../../services/shared/compute/compute.ts';
import { createWorkerApi } from '../../services/shared/compute/worker-api.ts';

const lanes = import.meta.glob<JobTable>(['../../services/*/jobs/*.ts', '!**/page.ts'], { import: 'jobs' });
const [path] = Object.keys(lanes).filter((path) => path.endsWith(`/${self.name}.ts`));

expose(createWorkerApi(lanes[path]()));
