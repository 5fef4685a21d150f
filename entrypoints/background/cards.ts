import { superviseExports } from '../../services/cards/export/background.ts';

export function serveCards(): void {
  superviseExports();
}
