/** The tiles that open when `tile` breaks: itself, then each fragile tile that the chain reaches. */
export function breakChain(
  tile: number,
  neighbours: readonly (readonly number[])[],
  isFragile: (tile: number) => boolean,
): number[] {
  const broken = new Set([tile]);
  for (const next of broken) {
    for (const neighbour of neighbours[next]) if (isFragile(neighbour)) broken.add(neighbour);
  }
  return [...broken];
}
