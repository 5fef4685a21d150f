// A fast way to play simulated games, which stands in for following the advice.
//
// Idea: rank the tiles as the advice does, but from approximate odds. Invariant: it sees only what a player
// would. Cost: a few passes over the placements still possible, for each move.
import { openedBy } from '../position/dig.ts';
import type { HiddenFloor } from '../skills/hidden-floor.ts';
import type { Simulation } from '../skills/simulation.ts';
import type { Analysis } from './analysis.ts';
import { Beliefs } from './beliefs.ts';
import { promiseOf, worthOf } from './ranking.ts';

/** Keeps a promise finite where the approximate odds reach 1. */
const LEAST_WASTE = 1e-6;
/** Games seldom meet again after this many shovels. */
const OPENING_SHOVELS = 20;

export class RolloutPolicy {
  readonly #beliefs: Beliefs;
  /** Per kind, what opening one of its tiles is worth. */
  readonly #worth: number[];
  /** Per tile: no treasure that is still hidden can lie there. */
  readonly #taken: Uint8Array;
  /** Per tile: what opening it is worth, and the chance that it holds a wanted treasure. */
  readonly #gain: Float64Array;
  readonly #chance: Float64Array;
  /** Per kind, the copies that the player has yet to locate. */
  readonly #hidden: Int32Array;
  /** The tile chosen in each opening position so far. */
  readonly #openings = new Map<string, number>();

  constructor(private readonly analysis: Analysis) {
    const { rest, tally, position } = analysis;
    const placements = rest.candidates.filter((_, index) => tally.uses[index] > 0 || tally.margin > 0);
    this.#beliefs = new Beliefs(position, placements);
    this.#worth = position.treasures.map((_, kind) => worthOf(analysis, kind));
    this.#taken = new Uint8Array(position.hits.length);
    this.#gain = new Float64Array(position.hits.length);
    this.#chance = new Float64Array(position.hits.length);
    this.#hidden = new Int32Array(position.treasures.length);
  }

  /** Plays the game to its end, or until it has taken more than `most` shovels. Gives the shovels taken. */
  playOut(simulation: Simulation, most = Infinity): number {
    this.#beliefs.restart();
    let worn: number | undefined;
    while (!simulation.finished && simulation.shovels <= most) {
      const tile = worn ?? this.#noteLocated(simulation.floor) ?? this.#nextTile(simulation);
      const { opened, firings } = simulation.hit(tile);
      // A hit that only wears the tile down makes it a better choice still.
      worn = opened.length === 0 && firings.length === 0 ? tile : undefined;
    }
    return simulation.shovels;
  }

  /** Notes what is ruled out. Gives a solid tile of a wanted treasure instead, if one is known. */
  #noteLocated(floor: HiddenFloor): number | undefined {
    const taken = this.#taken;
    for (let tile = 0; tile < taken.length; tile++) {
      taken[tile] = Number(floor.hits[tile] === 0 && floor.isEmpty(tile));
    }
    this.#gain.fill(0);
    this.#chance.fill(0);
    this.#hidden.fill(0);
    for (let index = 0; index < floor.layout.length; index++) {
      const placement = floor.layout[index];
      const worth = this.#worth[placement.kind];
      if (!floor.isShown(index) && !this.analysis.forced.includes(placement)) {
        this.#hidden[placement.kind]++;
        continue;
      }
      for (const tile of placement.halo) taken[tile] = 1;
      for (const tile of placement.tiles) {
        taken[tile] = 1;
        if (floor.hits[tile] === 0 || worth === 0) continue;
        if (!floor.isFragile(tile)) return tile;
        this.#gain[tile] = worth;
      }
    }
    return undefined;
  }

  #nextTile({ floor, shovels }: Simulation): number {
    if (shovels > OPENING_SHOVELS) return this.#mostPromising(floor);
    const seen = floor.hits.map(
      (hits, tile) =>
        8 * hits + 4 * this.#taken[tile] + 2 * Number(floor.isKnown(tile)) + Number(floor.isFragile(tile)),
    );
    const key = String.fromCharCode(...seen, ...this.#hidden);
    const tile = this.#openings.get(key) ?? this.#mostPromising(floor);
    this.#openings.set(key, tile);
    return tile;
  }

  #mostPromising(floor: HiddenFloor): number {
    const [gain, chance] = [this.#gain, this.#chance];
    this.#beliefs.update(floor, this.#taken, this.#hidden);
    for (const [kind, copies] of this.#hidden.entries()) {
      const worth = this.#worth[kind];
      if (copies === 0 || worth === 0) continue;
      const covers = this.#beliefs.covers[kind];
      for (let tile = 0; tile < gain.length; tile++) {
        chance[tile] += copies * covers[tile];
        gain[tile] += copies * covers[tile] * worth;
      }
    }
    let best = 0;
    let most = -1;
    for (let tile = 0; tile < gain.length; tile++) {
      if (floor.hits[tile] === 0) continue;
      const wasteChance = floor.isFragile(tile) ? 1 : Math.max(LEAST_WASTE, 1 - chance[tile]);
      const opening = floor.hasFragileTiles ? openedBy(floor, tile).reduce(this.#addGain, 0) : gain[tile];
      const promise = promiseOf(opening, floor.hits[tile], wasteChance);
      if (promise > most) [best, most] = [tile, promise];
    }
    return best;
  }

  readonly #addGain = (sum: number, tile: number): number => sum + this.#gain[tile];
}
