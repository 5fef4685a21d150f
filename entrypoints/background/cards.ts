export function serveCards(): void {}
