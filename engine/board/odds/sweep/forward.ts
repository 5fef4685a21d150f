// Counts layouts by sweeping over the tiles.
//
// Idea: at the first undecided tile, either leave it empty or start a treasure there. What can follow depends
// only on the frontier (the tiles ahead that are already blocked) and the remainder (the treasures left), so
// partial layouts that agree on both merge into one state with a count. A frontier is hashed once for all
// its remainders, and the sweep jumps over blocked tiles.
// Invariant: each layout is exactly one path from the start to the end of the board.
// Cost: the sum over edges of their source's states. It grows exponentially with the board's width.
import { MEGABYTE } from '../../../shared/limits.ts';
import { countBits, lowestBit, WORD_BITS } from '../bits.ts';
import { isPlainlyImpossible, type Model } from '../model.ts';
import { Frontiers, NONE } from './frontiers.ts';
import { Graph, PASS } from './graph.ts';
import { type Route, wholeRoute } from './order.ts';
import { type Plan, planSweep, type Stop } from './plan.ts';
import { remainingCount, tabulateRemaining } from './remaining.ts';

const MOST_MEGABYTES = 512;
/** Arrays double as they grow, and the old copies linger, so the arrays in use get only this share. */
const USABLE_SHARE = 0.45;
const WORK_BETWEEN_CHECKS = 100_000;
const MOST_REMAINDERS = 2 ** 22;
/** Work is counted in states carried along an edge. Hashing the edge costs about this many. */
const EDGE_WORK = 20;
/** A forecast is trusted only once this share of the budget is spent. */
const TRIAL_SHARE = 0.03;

/** Sweeps the route, or gives up as soon as that looks like more than `budget` work or too much memory. */
export function sweepForward(
  model: Model,
  budget: number,
  route = wholeRoute(model),
  megabytes = Infinity,
): Graph | undefined {
  if (isPlainlyImpossible(model)) return new Graph(model, tabulateRemaining({ ...model, counts: [] }, route));
  if (remainingCount(model, route) > Math.min(MOST_REMAINDERS, budget)) return undefined;
  return new Sweep(model, route, USABLE_SHARE * Math.min(megabytes, MOST_MEGABYTES) * MEGABYTE).run(budget);
}

class Sweep {
  private readonly plan: Plan;
  private readonly graph: Graph;
  /** The bits of a remainder's digits that are kinds. */
  private readonly allKinds: number;
  private readonly waiting: (Frontiers | undefined)[];
  /** Per remainder, the ways into the frontier at hand. All 0 between frontiers. */
  private readonly ways: Float64Array;
  /** The remainders whose `ways` are not 0. */
  private readonly reached: Int32Array;
  private readonly mask: Int32Array;
  private readonly nextMask: Int32Array;
  private work = 0;

  constructor(
    model: Model,
    route: Route,
    private readonly mostBytes: number,
  ) {
    this.plan = planSweep(model, route);
    this.graph = new Graph(model, tabulateRemaining(model, route));
    this.allKinds = 2 ** model.counts.length - 1;
    this.waiting = this.plan.stops.map(() => undefined);
    this.ways = new Float64Array(remainingCount(model, route));
    this.reached = new Int32Array(remainingCount(model, route));
    this.mask = new Int32Array(this.plan.width);
    this.nextMask = new Int32Array(this.plan.width);
  }

  run(budget: number): Graph | undefined {
    const { graph, waiting, plan } = this;
    this.ways[graph.remainders.full] = 1;
    this.reached[0] = graph.remainders.full;
    this.visit(0, 1);
    for (let rank = 1; rank < plan.stops.length; rank++) {
      if (!this.visitAll(rank)) return undefined;
      waiting[rank] = undefined;
      if (this.work > budget * TRIAL_SHARE && this.work > budget * plan.progress[rank]) return undefined;
    }
    return graph;
  }

  /** Visits every frontier that waits at a tile. False if memory runs out. */
  private visitAll(rank: number): boolean {
    const frontiers = this.waiting[rank];
    if (!frontiers) return true;
    const { mask } = this;
    let nextCheck = 0;
    for (let frontier = 0; frontier < frontiers.size; frontier++) {
      for (let word = 0; word < mask.length; word++)
        mask[word] = frontiers.masks[frontier * mask.length + word];
      this.visit(rank, this.gather(frontiers, frontier));
      if (this.work < nextCheck) continue;
      nextCheck = this.work + WORK_BETWEEN_CHECKS;
      const bytes = this.waiting.reduce((sum, other) => sum + (other?.bytes ?? 0), this.graph.bytes);
      if (bytes > this.mostBytes) return false;
    }
    return true;
  }

  /** Adds up the ways over all moves into a frontier, and returns how many remainders they reach. */
  private gather({ latest, arrivals }: Frontiers, frontier: number): number {
    const { graph, ways, reached } = this;
    const { firstState, stateRemainder, stateWays } = graph;
    const { digits, needs, strides } = graph.remainders;
    let count = 0;
    for (let at = latest[frontier]; at !== NONE; at = arrivals[at + 2]) {
      const source = arrivals[at];
      const move = arrivals[at + 1];
      const needed = move === PASS ? 0 : needs[move];
      const stride = move === PASS ? 0 : strides[move];
      const end = firstState[source + 1];
      for (let state = firstState[source]; state < end; state++) {
        const remainder = stateRemainder[state];
        if ((digits[remainder] & needed) !== needed) continue;
        if (ways[remainder - stride] === 0) reached[count++] = remainder - stride;
        ways[remainder - stride] += stateWays[state];
      }
      graph.addEdge(source, move);
      this.work += EDGE_WORK + end - firstState[source];
    }
    return count;
  }

  /** Keeps the gathered remainders that can still fit and can still cover the finds, then moves on from them. */
  private visit(rank: number, count: number): void {
    const { graph, ways, reached, mask } = this;
    const { digits, areas } = graph.remainders;
    const { sizes } = graph.model;
    const stop = this.plan.stops[rank];
    const tilesAhead = this.plan.stops.length - 1 - rank;
    let free = tilesAhead;
    let required = stop.requiredAhead;
    for (let word = 0; word < mask.length; word++) {
      free -= countBits(mask[word]);
      required -= countBits(mask[word] & stop.requiredMask[word]);
    }
    let inRemainder = 0;
    let notLast = 0;
    for (let at = 0; at < count; at++) {
      const remainder = reached[at];
      const held = digits[remainder] & this.allKinds;
      if (areas[remainder] <= free && areas[remainder] >= required && (held & ~stop.kindsAhead) === 0) {
        graph.addState(remainder, ways[remainder]);
        inRemainder |= digits[remainder];
        if (held !== 0 && areas[remainder] > sizes[lowestBit(held)]) notLast |= held;
      }
      ways[remainder] = 0;
    }
    if (!graph.closeNode()) return;
    if (tilesAhead === 0) graph.layouts = graph.lastStates(graph.stateWays).reduce((sum, each) => sum + each);
    else if ((inRemainder & this.allKinds) === 0) this.finish(PASS);
    else this.branch(rank, stop, inRemainder, notLast, required);
  }

  /** `notLast` has a bit for each kind after which some remainder here has more to place. */
  private branch(rank: number, stop: Stop, inRemainder: number, notLast: number, required: number): void {
    const { mask, nextMask } = this;
    const { needs } = this.graph.remainders;
    const { covers, blocks, explains, width } = this.plan;
    for (const move of stop.starting) {
      if ((inRemainder & needs[move]) !== needs[move]) continue;
      let overlap = 0;
      for (let word = 0; word < width; word++) {
        overlap |= mask[word] & covers[move * width + word];
        nextMask[word] = mask[word] | blocks[move * width + word];
      }
      if (overlap !== 0) continue;
      if ((notLast & needs[move]) !== 0) this.advance(rank, move);
      else if (explains[move] === required) this.finish(move);
    }
    if ((stop.requiredMask[0] & 1) !== 0) return;
    for (let word = 0; word < width; word++) nextMask[word] = mask[word];
    nextMask[0] |= 1;
    this.advance(rank, PASS);
  }

  /** Slides `nextMask` on to its first free tile, and queues it there. */
  private advance(rank: number, move: number): void {
    const { nextMask } = this;
    const width = nextMask.length;
    let words = 0;
    while (nextMask[words] === -1) words++;
    const bits = lowestBit(~nextMask[words]);
    for (let word = 0; word < width; word++) {
      const low = word + words < width ? nextMask[word + words] : 0;
      const high = word + words + 1 < width ? nextMask[word + words + 1] : 0;
      // Two shifts, since a shift by 32 would do nothing.
      nextMask[word] = (low >>> bits) | ((high << 1) << (WORD_BITS - 1 - bits));
    }
    this.queue(rank + words * WORD_BITS + bits, move);
  }

  /** With nothing left to place the frontier no longer matters, so the move leads straight to the end. */
  private finish(move: number): void {
    for (let word = 0; word < this.nextMask.length; word++) this.nextMask[word] = 0;
    this.queue(this.waiting.length - 1, move);
  }

  private queue(rank: number, move: number): void {
    this.waiting[rank] ??= new Frontiers(this.plan.width);
    this.waiting[rank].add(this.nextMask, this.graph.nodes - 1, move);
  }
}
