// A fast way to play simulated games, whose cost stands in for the cost of good play.
//
// Idea: treat the treasures as independent. Every placement that the game has not ruled out votes for its
// tiles, far more loudly if it explains a known tile, and the most votes per shovel win. It sees only what a
// player would. Cost: one pass over the placements still possible, for each move.
import type { Candidate } from '../odds/model.ts';
import type { HiddenFloor } from '../skills/hidden-floor.ts';
import type { Simulation } from '../skills/simulation.ts';
import type { Analysis } from './analysis.ts';

/** How much likelier a placement gets for each known tile that it explains. */
const EXPLAINED = 40;

export class RolloutPolicy {
  readonly #placements: readonly Candidate[];
  readonly #votes: Float64Array;
  /** Per tile, no treasure that is still hidden can lie there. */
  readonly #taken: Uint8Array;
  /** Per kind: the copies still hidden, and the placements left to them. */
  readonly #hidden: Int32Array;
  readonly #room: Float64Array;
  #possible: Candidate[] = [];

  constructor(private readonly analysis: Analysis) {
    const { rest, tally, position } = analysis;
    this.#placements = rest.candidates.filter((_, index) => tally.uses[index] > 0 || tally.margin > 0);
    this.#votes = new Float64Array(position.hits.length);
    this.#taken = new Uint8Array(position.hits.length);
    this.#hidden = new Int32Array(position.treasures.length);
    this.#room = new Float64Array(position.treasures.length);
  }

  /** Plays the game to its end, and gives the shovels that it has taken in all. */
  playOut(simulation: Simulation): number {
    this.#possible = this.#placements.slice();
    let worn: number | undefined;
    while (!simulation.finished) {
      const tile = worn ?? this.#nextTile(simulation.site);
      const { opened, firings } = simulation.hit(tile);
      // A hit that only wears the tile down makes it a better choice still.
      worn = opened.length === 0 && firings.length === 0 ? tile : undefined;
    }
    return simulation.shovels;
  }

  #nextTile(site: HiddenFloor): number {
    const sure = this.#readSite(site);
    if (sure !== undefined) return sure;
    this.#vote(site);
    const votes = this.#votes;
    let best = 0;
    let most = -1;
    for (let tile = 0; tile < votes.length; tile++) {
      if (site.hits[tile] === 0) continue;
      let gain = votes[tile];
      for (const next of site.neighbours[tile]) if (site.isFragile(next)) gain += votes[next];
      if (gain / site.hits[tile] <= most) continue;
      most = gain / site.hits[tile];
      best = tile;
    }
    return best;
  }

  /** Notes what is ruled out. Gives a solid tile of a wanted treasure instead, if one is known. */
  #readSite(site: HiddenFloor): number | undefined {
    const { position, settled } = this.analysis;
    const [taken, votes] = [this.#taken, this.#votes];
    for (let tile = 0; tile < taken.length; tile++) {
      taken[tile] = Number(site.hits[tile] === 0 && site.isEmpty(tile));
      votes[tile] = 0;
    }
    this.#hidden.fill(0);
    for (let index = 0; index < site.layout.length; index++) {
      const placement = site.layout[index];
      if (!site.isShown(index) && !settled.includes(placement)) {
        this.#hidden[placement.kind]++;
        continue;
      }
      for (const tile of placement.halo) taken[tile] = 1;
      for (const tile of placement.tiles) {
        taken[tile] = 1;
        if (site.hits[tile] === 0 || !position.treasures[placement.kind].wanted) continue;
        if (!site.isFragile(tile)) return tile;
        votes[tile] = 1;
      }
    }
    return undefined;
  }

  #vote(site: HiddenFloor): void {
    const { treasures } = this.analysis.position;
    const [taken, votes, hidden, room, possible] = [
      this.#taken,
      this.#votes,
      this.#hidden,
      this.#room,
      this.#possible,
    ];
    room.fill(0);
    let kept = 0;
    for (const placement of possible) {
      let blocked = Number(hidden[placement.kind] === 0);
      for (const tile of placement.tiles) blocked |= taken[tile];
      if (blocked) continue;
      possible[kept++] = placement;
      room[placement.kind]++;
    }
    possible.length = kept;
    for (const { kind, tiles } of possible) {
      if (!treasures[kind].wanted) continue;
      let vote = hidden[kind] / room[kind];
      for (const tile of tiles) if (site.isKnown(tile)) vote *= EXPLAINED;
      for (const tile of tiles) votes[tile] += vote;
    }
  }
}
