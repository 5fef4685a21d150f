import type { ComponentType } from 'preact';
import type { Compute } from '../../services/compute/compute.ts';

/** Builds the models once, and gives the view of them. */
export async function createCardsTab(_compute: Compute): Promise<ComponentType> {
  return () => null;
}
