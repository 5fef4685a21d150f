export function serveOverlay(): void {}
