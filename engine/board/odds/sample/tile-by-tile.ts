// Decides some tiles one after another: a treasure covers the tile, or it stays empty.
//
// Idea: each choice is staked by its guessed chance, raised while more of its kind are left than the tiles ahead
// are expected to take. Treasures and empty tiles then run out together. A candidate that is often blocked must
// take its chances when it is not, so rehearsals measure that and raise its stake.
// Invariant: an outcome has one sequence of choices, and the weight is 1 over that sequence's chance.
// Cost: one look at every candidate, at most.
import type { Random } from '../../../shared/random.ts';
import { candidatesByTile, type Model, treasureArea } from '../model.ts';
import { firstRank, ranksOf } from '../sweep/order.ts';
import type { Guess } from './guess.ts';
import type { PartialLayout } from './partial-layout.ts';
import { WeightedChoice } from './weighted-choice.ts';

const LEAVE_EMPTY = -1;
const REHEARSALS = 2;
const RUNS_A_REHEARSAL = 150;
/** Keeps a stake moderate when its candidate was seldom seen. */
const IMAGINED_RUNS = 3;
/** What drawing at a tile, and looking at a candidate, cost in words of the free set. */
const TILE_WORK = 20;
const CANDIDATE_WORK = 3;

export class TileByTile {
  private readonly order: readonly number[];
  /** Per tile of the order, the candidates that cover it and none before it. */
  private readonly starting: number[][];
  private readonly kindOf: Uint8Array;
  /** Per candidate, its guessed share of its kind's copies from its tile on. */
  private readonly shares: Float64Array;
  /** The same for leaving each tile of the order empty. */
  private readonly emptyShares: Float64Array;
  private readonly stakes: Float64Array;
  /** How many tiles in play a layout leaves empty. */
  private readonly slack: number;
  private readonly timesOpen: Int32Array;
  private readonly timesFree: Int32Array;
  private readonly chooser: WeightedChoice;

  /** `order` is the required tiles alone, or all tiles in play. */
  constructor(model: Model, order: readonly number[], { used, empty }: Guess) {
    const { candidates, counts } = model;
    const ranks = ranksOf(model, order).map((rank) => (rank < 0 ? order.length : rank));
    this.order = order;
    this.starting = Array.from({ length: order.length + 1 }, () => []);
    for (const [index, { tiles }] of candidates.entries()) this.starting[firstRank(tiles, ranks)].push(index);
    this.kindOf = Uint8Array.from(candidates, ({ kind }) => kind);
    this.shares = new Float64Array(candidates.length);
    this.emptyShares = new Float64Array(order.length);
    const copiesAhead = counts.map(() => 0);
    for (const starting of this.starting.toReversed()) {
      for (const index of starting) copiesAhead[this.kindOf[index]] += used[index];
      for (const index of starting) this.shares[index] = used[index] / copiesAhead[this.kindOf[index]];
    }
    let emptyAhead = 0;
    for (let rank = order.length - 1; rank >= 0; rank--) {
      emptyAhead += empty[order[rank]];
      this.emptyShares[rank] = emptyAhead && empty[order[rank]] / emptyAhead;
    }
    this.stakes = this.shares.slice();
    this.slack = candidatesByTile(model).filter((through) => through.length > 0).length - treasureArea(model);
    this.timesOpen = new Int32Array(order.length);
    this.timesFree = new Int32Array(candidates.length);
    this.chooser = new WeightedChoice(candidates.length + 1);
  }

  /** Tunes the stakes on runs that are thrown away. */
  rehearse(partial: PartialLayout, random: Random): void {
    for (let rehearsal = 0; rehearsal < REHEARSALS; rehearsal++) {
      this.timesOpen.fill(0);
      this.timesFree.fill(0);
      for (let run = 0; run < RUNS_A_REHEARSAL; run++) {
        partial.restart();
        this.lay(partial, random);
      }
      for (const [rank, open] of this.timesOpen.entries()) {
        for (const index of this.starting[rank]) {
          this.stakes[index] =
            (this.shares[index] * (open + IMAGINED_RUNS)) / (this.timesFree[index] + IMAGINED_RUNS);
        }
      }
    }
  }

  /** Gives the weight, or 0 at a dead end. */
  lay(partial: PartialLayout, random: Random): number {
    const { order, chooser } = this;
    let weight = 1;
    let empties = this.slack;
    for (let rank = 0; rank < order.length; rank++) {
      if (partial.covers(order[rank])) continue;
      this.listChoices(partial, rank, empties);
      if (chooser.isEmpty) return 0;
      const choice = chooser.draw(random);
      weight *= chooser.oddsAgainstWinner;
      if (choice === LEAVE_EMPTY) empties--;
      else partial.place(choice);
    }
    return weight;
  }

  private listChoices(partial: PartialLayout, rank: number, empties: number): void {
    const { chooser, stakes, kindOf } = this;
    this.timesOpen[rank]++;
    chooser.clear();
    chooser.enter(LEAVE_EMPTY, empties * this.emptyShares[rank]);
    for (const index of this.starting[rank]) {
      if (!partial.free.has(index)) continue;
      this.timesFree[index]++;
      chooser.enter(index, partial.left[kindOf[index]] * stakes[index]);
    }
    partial.spend(TILE_WORK + CANDIDATE_WORK * this.starting[rank].length);
  }
}
