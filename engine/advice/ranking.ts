// Ranks tiles without looking ahead.
//
// Idea: before the floor ends the player has to learn where the wanted treasures lie, and pays for that in
// wasted shovels. So the best tile is the one that tells the most for the least waste: a tile under many
// different placements beats a likelier one under a few. Cost: one pass over the placements.
import type { Prospect } from './prospect.ts';

export const TUNE = { price: 1, greedy: 0 };

export interface Ranked {
  readonly tile: number;
  /** Roughly the shovels that it costs over the first tile. */
  readonly extra: number;
}

/** Every covered tile, the most promising first. */
export function rankTiles(prospect: Prospect): Ranked[] {
  const { position, chains, chance, fragile, sure } = prospect;
  const news = newsByTile(prospect);
  const weighed = position.hits.flatMap((hits, tile) => {
    if (hits === 0) return [];
    const waste = hits * (fragile.has(tile) ? 1 : 1 - chance[tile]);
    // A fragile tile that surely holds treasure tells nothing, but opening it is progress all the same.
    const worth = chains[tile].reduce(
      (sum, each) => sum + news[each] + Number(chance[each] === 1 && fragile.has(each)),
      0,
    );
    return [{ tile, waste, worth }];
  });
  if (TUNE.greedy)
    return weighed
      .map(({ tile }) => ({
        tile,
        s: sure.includes(tile) ? 99 : chains[tile].reduce((s, e) => s + chance[e], 0) / position.hits[tile],
      }))
      .sort((a, b) => b.s - a.s)
      .map(({ tile }, i) => ({ tile, extra: i }));
  const price =
    TUNE.price * Math.min(...weighed.map(({ waste, worth }) => (waste > 0 ? waste / worth : Infinity)), 1e3);
  const scored = weighed.map(({ tile, waste, worth }) => ({ tile, score: waste - price * worth }));
  const least = Math.min(...scored.map(({ score }) => score));
  const extras = scored.map(({ tile, score }) => ({ tile, extra: sure.includes(tile) ? 0 : score - least }));
  const isSure = ({ tile }: Ranked): number => Number(sure.includes(tile));
  return extras.sort((one, other) => isSure(other) - isSure(one) || one.extra - other.extra);
}

/** Per tile, the entropy of what it shows of the wanted treasures. */
function newsByTile({ position, rest, tally, chance }: Prospect): number[] {
  const news = chance.map((share) => surprise(1 - share) + (position.reveal === 'hit' ? surprise(share) : 0));
  if (position.reveal === 'hit') return news;
  for (const [index, { kind, tiles }] of rest.candidates.entries()) {
    if (!position.treasures[kind].wanted) continue;
    const told = surprise(tally.uses[index] / tally.layouts);
    for (const tile of tiles) news[tile] += told;
  }
  return news;
}

function surprise(share: number): number {
  return share > 0 && share < 1 ? -share * Math.log(share) : 0;
}
