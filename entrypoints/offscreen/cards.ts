import type { Host } from '../../services/compute/host.ts';

export function serveCards(_host: Host): void {}
