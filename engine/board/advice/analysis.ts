import { type Split, splitForced } from '../odds/forced.ts';
import { throwUndecided, tryCounting, trySampling } from '../odds/methods.ts';
import { buildModel, type Model } from '../odds/model.ts';
import { oddsOf, type Tally } from '../odds/tally.ts';
import { type Ground, groundOf, openedBy } from '../position/dig.ts';
import type { FullPosition } from '../position/position.ts';

/** A position with its odds: what every way of advising starts from. */
export interface Analysis extends Split {
  readonly position: FullPosition;
  readonly model: Model;
  /** Of the treasures that are not forced. */
  readonly tally: Tally;
  readonly neighbours: Ground['neighbours'];
  readonly fragile: ReadonlySet<number>;
  /** Per covered tile, all the tiles that open when it breaks. */
  readonly chains: number[][];
  /** Per tile, the chance that it is covered and holds a wanted treasure. */
  readonly chance: number[];
  /**
   * The expected shovels that go into solid (not fragile) tiles of wanted treasures. No way to play
   * changes them. All other shovels are the waste, which advice keeps low.
   */
  readonly due: number;
  /** Solid tiles that surely hold a wanted treasure. They waste no shovel. */
  readonly sure: number[];
}

export function analyse(position: FullPosition, seed: number, megabytes?: number): Analysis {
  const { hits, treasures } = position;
  const model = buildModel(position);
  const split = splitForced(model);
  const tally =
    tryCounting(split.rest, 'instant') ??
    trySampling(split.rest, 'instant', seed) ??
    trySampling(split.rest, 'brief', seed) ??
    tryCounting(split.rest, 'patient', megabytes) ??
    throwUndecided();
  const odds = oddsOf(split, tally);
  const chance = hits.map((left, tile) => {
    const share = (wanted: boolean): number =>
      odds.byTreasure.reduce(
        (sum, own, kind) => sum + (treasures[kind].wanted === wanted ? own[tile] : 0),
        0,
      );
    if (left === 0) return 0;
    return share(false) === 0 ? odds.probability[tile] : share(true);
  });
  const ground = groundOf(position);
  const fragile = new Set(position.fragile.filter((tile) => hits[tile] > 0));
  const solid = [...hits.keys()].filter((tile) => !fragile.has(tile));
  return {
    ...split,
    position,
    model,
    tally,
    neighbours: ground.neighbours,
    fragile,
    chains: hits.map((_, tile) => openedBy(ground, tile)),
    chance,
    due: solid.reduce((sum, tile) => sum + chance[tile] * hits[tile], 0),
    sure: solid.filter((tile) => chance[tile] === 1).sort((one, other) => hits[one] - hits[other]),
  };
}

/** The covered tiles that can open a treasure or a fragile tile. Any other shovel is simply lost. */
export function usefulTiles({ rest, tally, fragile, chains }: Analysis): number[] {
  const live = new Set(rest.candidates.flatMap(({ tiles }, index) => (tally.uses[index] > 0 ? tiles : [])));
  return [...chains.keys()].filter((tile) =>
    chains[tile].some((each) => live.has(each) || fragile.has(each)),
  );
}
