// A view's side of the compute host. Its open port keeps the host alive, and closing it cancels its jobs.
import { platform } from '../platform/platform.ts';
import { type Compute, computeWith } from './compute.ts';
import { createPool, type Runner } from './pool.ts';
import { endpointOf, requestHost } from './port.ts';

/** Connects at the first job, and again if the host dies, until `closed` aborts. */
export function connectCompute<Lanes>(closed?: AbortSignal): Compute<Lanes> {
  function connect(): Runner {
    closed?.throwIfAborted();
    const opening = requestHost.send().then(platform.connect);
    const endpoint = endpointOf(opening);
    closed?.addEventListener('abort', endpoint.close);
    return { endpoint, ready: opening.catch(() => {}), died: endpoint.closed, end: endpoint.close };
  }
  return computeWith(createPool(connect));
}
