// Approximate odds, fast enough for every move of a thousand simulated games.
//
// Idea: belief propagation. Each hidden treasure weighs its placements by what their tiles offer it. A tile
// offers less the more the other treasures want it, and a known hit offers much if no other can explain it.
// While the known hits have few explanations, those are listed instead, which is closer.
// Invariant: a placement that is still possible keeps a weight above 0.
// Cost: two passes over those placements for each round. The offers carry over, so a move needs few rounds.
import type { Candidate } from '../odds/model.ts';
import type { FullPosition } from '../position/position.ts';
import type { HiddenFloor } from '../skills/hidden-floor.ts';
import { Explanations } from './explanations.ts';

const ROUNDS = 2;
/** Keeps offers and odds finite. */
const DOUBT = 1e-4;

export class Beliefs {
  /** By kind, then by tile: the chance that one given copy covers the tile. */
  readonly covers: Float64Array[];
  /** By kind, then by tile: the factor by which covering the tile changes a placement's weight. */
  readonly #offers: Float64Array[];
  /** By kind, then by tile: the odds that one copy would cover the tile if the tile offered it 1. */
  readonly #claims: Float64Array[];
  /** Per tile, the claims of all hidden copies together. */
  readonly #allClaims: Float64Array;
  readonly #placements: Candidate[][];
  readonly #explanations: Explanations;
  #possible: Candidate[][] = [];

  constructor(
    private readonly position: FullPosition,
    placements: readonly Candidate[],
  ) {
    const { treasures, hits } = position;
    const byKindAndTile = (): Float64Array[] => treasures.map(() => new Float64Array(hits.length));
    this.covers = byKindAndTile();
    this.#offers = byKindAndTile();
    this.#claims = byKindAndTile();
    this.#allClaims = new Float64Array(hits.length);
    this.#explanations = new Explanations(treasures.length, hits.length);
    this.#placements = treasures.map((_, kind) => placements.filter((each) => each.kind === kind));
  }

  /** To be called before each game. */
  restart(): void {
    this.#possible = this.#placements.map((placements) => placements.slice());
    for (const claims of this.#claims) claims.fill(1 / claims.length);
  }

  /** `taken` are the tiles that no hidden treasure can cover, and `hidden` the copies of each kind. */
  update(floor: HiddenFloor, taken: Uint8Array, hidden: Int32Array): void {
    const kinds = [...hidden.keys()].filter((kind) => hidden[kind] > 0);
    for (const kind of kinds) this.#dropRuledOut(this.#possible[kind], floor, taken);
    if (this.#explanations.weigh(floor, taken, hidden, this.#possible, this.covers)) return;
    const allClaims = this.#allClaims.fill(0);
    for (const kind of kinds) {
      const claims = this.#claims[kind];
      for (let tile = 0; tile < claims.length; tile++) allClaims[tile] += hidden[kind] * claims[tile];
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const kind of kinds) {
        this.#makeOffers(kind, floor);
        this.#weighPlacements(kind);
        this.#makeClaims(kind, hidden[kind]);
      }
    }
  }

  #dropRuledOut(possible: Candidate[], floor: HiddenFloor, taken: Uint8Array): void {
    const { callsSunk } = this.position;
    let kept = 0;
    for (const placement of possible) {
      let blocked = 0;
      let hits = 0;
      for (const tile of placement.tiles) {
        blocked |= taken[tile];
        hits += floor.hits[tile];
      }
      for (const tile of placement.halo) if (floor.isKnown(tile)) blocked = 1;
      if (blocked || (callsSunk && hits === 0)) continue;
      possible[kept++] = placement;
    }
    possible.length = kept;
  }

  #makeOffers(kind: number, floor: HiddenFloor): void {
    const [offers, claims, allClaims] = [this.#offers[kind], this.#claims[kind], this.#allClaims];
    for (let tile = 0; tile < offers.length; tile++) {
      const rivals = Math.max(0, allClaims[tile] - claims[tile]);
      offers[tile] = 1 / (rivals + (floor.isKnown(tile) ? DOUBT : 1));
    }
  }

  #weighPlacements(kind: number): void {
    const [offers, covers] = [this.#offers[kind], this.covers[kind].fill(0)];
    let total = Number.MIN_VALUE;
    for (const { tiles } of this.#possible[kind]) {
      let weight = 1;
      for (let at = 0; at < tiles.length; at++) weight *= offers[tiles[at]];
      for (let at = 0; at < tiles.length; at++) covers[tiles[at]] += weight;
      total += weight;
    }
    for (let tile = 0; tile < covers.length; tile++) covers[tile] /= total;
  }

  /** Moves only halfway, since copies that all react at once would swing to and fro. */
  #makeClaims(kind: number, copies: number): void {
    const [offers, covers, claims] = [this.#offers[kind], this.covers[kind], this.#claims[kind]];
    const allClaims = this.#allClaims;
    for (let tile = 0; tile < claims.length; tile++) {
      const odds = covers[tile] / (1 + DOUBT - covers[tile]) / offers[tile];
      const claim = Math.sqrt(claims[tile] * odds);
      allClaims[tile] += copies * (claim - claims[tile]);
      claims[tile] = claim;
    }
  }
}
