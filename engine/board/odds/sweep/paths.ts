// Reads layouts off a forward sweep of a whole route, which ends in one state.
//
// Idea: a layout is a path, and walking back from the end never meets a dead end. Taking every edge lists
// the layouts; taking each edge in proportion to the ways into its source draws one uniformly.
// Cost: at most one step a tile for each layout.
import type { Random } from '../../../shared/random.ts';
import type { Candidate, Layout } from '../model.ts';
import { type Graph, PASS } from './graph.ts';

const UNREACHED = -1;

/** The last treasure placed on the way to a state, and every way to what came before. The start has none. */
type Link = { readonly placed: Candidate; readonly before: readonly Link[] } | undefined;

export function allPaths(graph: Graph, forced: readonly Candidate[]): Layout[] {
  const layouts: Layout[] = [];
  const placed = [...forced];
  const walk = (links: readonly Link[]): void => {
    for (const link of links) {
      if (!link) {
        layouts.push(placed.slice());
        continue;
      }
      placed.push(link.placed);
      walk(link.before);
      placed.pop();
    }
  };
  if (graph.layouts > 0) walk(linksInto(graph, graph.nodes - 1, graph.states - 1, new Map()));
  return layouts;
}

/** Leaves out the edges that place nothing, so that the walk takes one step a treasure. */
function linksInto(graph: Graph, node: number, state: number, known: Map<number, Link[]>): Link[] {
  const links = known.get(state) ?? (node === 0 ? [undefined] : []);
  if (links.length > 0) return links;
  for (let edge = graph.firstEdge[node]; edge < graph.firstEdge[node + 1]; edge++) {
    const source = stateBefore(graph, edge, state);
    if (source === UNREACHED) continue;
    const before = linksInto(graph, graph.edgeSource[edge], source, known);
    const move = graph.edgeMove[edge];
    if (move === PASS) for (const link of before) links.push(link);
    else links.push({ placed: graph.model.candidates[move], before });
  }
  known.set(state, links);
  return links;
}

/** The graph must have a layout. */
export function randomPath(graph: Graph, random: Random): Layout {
  const layout: Layout = [];
  let state = graph.states - 1;
  for (let node = graph.nodes - 1; node > 0; ) {
    let ticket = random() * graph.stateWays[state];
    let taken = 0;
    let takenState = 0;
    for (let edge = graph.firstEdge[node]; edge < graph.firstEdge[node + 1] && ticket >= 0; edge++) {
      const before = stateBefore(graph, edge, state);
      if (before === UNREACHED) continue;
      taken = edge;
      takenState = before;
      ticket -= graph.stateWays[before];
    }
    if (graph.edgeMove[taken] !== PASS) layout.push(graph.model.candidates[graph.edgeMove[taken]]);
    node = graph.edgeSource[taken];
    state = takenState;
  }
  return layout;
}

/** The state of the edge's source from which the edge leads to `state`. */
function stateBefore(graph: Graph, edge: number, state: number): number {
  const { remainders, firstState, stateRemainder } = graph;
  let remainder = stateRemainder[state];
  const move = graph.edgeMove[edge];
  if (move !== PASS) {
    remainder += remainders.strides[move];
    // A digit that was already full has carried into the next kind's.
    if ((remainders.digits[remainder] & remainders.needs[move]) === 0) return UNREACHED;
  }
  const source = graph.edgeSource[edge];
  for (let before = firstState[source]; before < firstState[source + 1]; before++) {
    if (stateRemainder[before] === remainder) return before;
  }
  return UNREACHED;
}
