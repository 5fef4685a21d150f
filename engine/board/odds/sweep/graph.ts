import type { Model } from '../model.ts';
import type { Remaining } from './remaining.ts';

/** The move that places nothing. Every other move is an index into `model.candidates`, and stays below it. */
export const PASS = 0xffff;

const FIRST_CAPACITY = 1024;

/** Returns `array` if it has room for `length` items, and otherwise a longer copy. */
export function withRoom<Items extends Int32Array | Uint16Array | Float64Array>(
  array: Items,
  length: number,
  Type: new (length: number) => Items,
): Items {
  if (length <= array.length) return array;
  const longer = new Type(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

/**
 * What a forward sweep leaves behind. A node is a frontier, its edges are the moves that lead into it, and its
 * states are the remainders with which it is reached. Edges come from lower nodes, and node 0 is the start.
 */
export class Graph {
  readonly model: Model;
  readonly remainders: Remaining;
  nodes = 0;
  edges = 0;
  states = 0;
  /** Per node, where its edges and its states start. They end where the next node's start. */
  firstEdge = new Int32Array(FIRST_CAPACITY);
  firstState = new Int32Array(FIRST_CAPACITY);
  edgeSource = new Int32Array(FIRST_CAPACITY);
  edgeMove = new Uint16Array(FIRST_CAPACITY);
  stateRemainder = new Int32Array(FIRST_CAPACITY);
  /** Per state, the ways to reach it from the start. */
  stateWays = new Float64Array(FIRST_CAPACITY);
  /** The ways to reach the end of the board. If there are any, the last node is that end. */
  layouts = 0;

  constructor(model: Model, remainders: Remaining) {
    this.model = model;
    this.remainders = remainders;
  }

  /** The memory in use, with the number per state that a backward sweep adds. */
  get bytes(): number {
    return 8 * this.nodes + 6 * this.edges + 20 * this.states;
  }

  /** The last node's part of a list by state. */
  lastStates(byState: Float64Array): Float64Array {
    return byState.subarray(this.firstState[this.nodes - 1], this.states);
  }

  addEdge(source: number, move: number): void {
    if (this.edges === this.edgeSource.length) {
      this.edgeSource = withRoom(this.edgeSource, this.edges + 1, Int32Array);
      this.edgeMove = withRoom(this.edgeMove, this.edges + 1, Uint16Array);
    }
    this.edgeSource[this.edges] = source;
    this.edgeMove[this.edges++] = move;
  }

  addState(remainder: number, ways: number): void {
    if (this.states === this.stateRemainder.length) {
      this.stateRemainder = withRoom(this.stateRemainder, this.states + 1, Int32Array);
      this.stateWays = withRoom(this.stateWays, this.states + 1, Float64Array);
    }
    this.stateRemainder[this.states] = remainder;
    this.stateWays[this.states++] = ways;
  }

  /** Makes a node of the edges and states added since the last one, or drops them if there is no state. */
  closeNode(): boolean {
    if (this.states === this.firstState[this.nodes]) {
      this.edges = this.firstEdge[this.nodes];
      return false;
    }
    if (++this.nodes === this.firstEdge.length) {
      this.firstEdge = withRoom(this.firstEdge, this.nodes + 1, Int32Array);
      this.firstState = withRoom(this.firstState, this.nodes + 1, Int32Array);
    }
    this.firstEdge[this.nodes] = this.edges;
    this.firstState[this.nodes] = this.states;
    return true;
  }
}
