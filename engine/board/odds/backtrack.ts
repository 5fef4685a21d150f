// Counts layouts one at a time, in steps that can be watched. The sweep gets the same counts far sooner.
//
// Idea: put down one treasure after another, trying every placement for each, and take the last one back when
// it has none left. Finds are covered first, so that no branch runs on without them.
// Invariant: each layout is met once, since a find has one treasure and the other copies of a kind go in order.
// Cost: a step for every placement tried, so at least one a layout.
import { type Candidate, candidatesByKind, candidatesByTile, type Model } from './model.ts';

/** What the search has just done with `candidate`. */
export interface SearchStep {
  /** It fits, it fits and completes a layout, it is in another's way, or it is taken back. */
  readonly event: 'placed' | 'counted' | 'blocked' | 'lifted';
  readonly candidate: Candidate;
}

export class Backtracking {
  /** The treasures on the board, in the order in which they were put down. */
  readonly placed: Candidate[] = [];
  /** Per tile, the layouts so far that cover it. */
  readonly counts: number[];
  layouts = 0;
  private readonly model: Model;
  private readonly through: number[][];
  private readonly byKind: number[][];
  private readonly left: number[];
  private readonly covered: boolean[];
  private readonly steps: Generator<SearchStep, undefined>;

  constructor(model: Model) {
    this.model = model;
    this.counts = model.cells.map(() => 0);
    this.covered = model.cells.map(() => false);
    this.left = [...model.counts];
    this.through = candidatesByTile(model);
    this.byKind = candidatesByKind(model);
    this.steps = this.extend(0);
    if (this.isLayout()) this.layouts = 1;
  }

  /** Undefined once the search is over. */
  step(): SearchStep | undefined {
    return this.steps.next().value;
  }

  /** Candidates are listed kind by kind, so `least` keeps the free copies of each kind in order. */
  private *extend(least: number): Generator<SearchStep, undefined> {
    const find = this.uncoveredFind();
    const kind = this.left.findIndex((copies) => copies > 0);
    if (kind < 0) return;
    for (const index of find === undefined ? this.byKind[kind] : this.through[find]) {
      const candidate = this.model.candidates[index];
      if (index < least || this.left[candidate.kind] === 0) continue;
      if (this.isBlocked(candidate)) yield { event: 'blocked', candidate };
      else yield* this.tryOut(candidate, find === undefined ? index + 1 : 0);
    }
  }

  private *tryOut(candidate: Candidate, least: number): Generator<SearchStep, undefined> {
    this.put(candidate, true);
    if (this.isLayout()) {
      this.layouts++;
      for (const { tiles } of this.placed) for (const tile of tiles) this.counts[tile]++;
      yield { event: 'counted', candidate };
      this.put(candidate, false);
      return;
    }
    yield { event: 'placed', candidate };
    yield* this.extend(least);
    this.put(candidate, false);
    yield { event: 'lifted', candidate };
  }

  private put(candidate: Candidate, isDown: boolean): void {
    for (const tile of candidate.tiles) this.covered[tile] = isDown;
    this.left[candidate.kind] += isDown ? -1 : 1;
    if (isDown) this.placed.push(candidate);
    else this.placed.pop();
  }

  private isBlocked({ tiles, halo }: Candidate): boolean {
    return tiles.some((tile) => this.covered[tile]) || halo.some((tile) => this.covered[tile]);
  }

  private isLayout(): boolean {
    return this.left.every((copies) => copies === 0) && this.uncoveredFind() === undefined;
  }

  private uncoveredFind(): number | undefined {
    for (const tile of this.model.required) if (!this.covered[tile]) return tile;
    return undefined;
  }
}
