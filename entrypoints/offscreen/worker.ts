// Every lane's worker starts here. Its name says which file of a half's jobs folder it loads.
import type { JobTable } from '../../services/shared/compute/compute.ts';
import { serveLane } from '../../services/shared/compute/worker.ts';

const lanes = import.meta.glob<JobTable>('../../services/*/jobs/*.ts', { import: 'jobs' });
const [path] = Object.keys(lanes).filter((path) => path.endsWith(`/${self.name}.ts`));

serveLane(lanes[path]());
