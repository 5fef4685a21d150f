import { superviseExports } from '../../services/export/supervisor.ts';

export function serveCards(): void {
  superviseExports();
}
