import { runExports } from '../../services/cards/export/background.ts';

export function serveCards(): void {
  runExports();
}
