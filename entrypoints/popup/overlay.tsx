import type { ComponentType } from 'preact';

/** Builds the models once, and gives the view of them. */
export async function createOverlayAction(): Promise<ComponentType> {
  return () => null;
}
