// Turns a forward sweep into the number of layouts that use each candidate.
//
// Idea: going backward, count the ways from each state to the end. The layouts that take an edge are the
// ways into its source times the ways out of its target.
// Invariant: a node is handled after every node that it leads to, so its ways out are complete.
// Cost: the forward sweep's, without the hashing.
import { type Graph, PASS } from './graph.ts';

/** Per candidate of the graph's model, how many layouts use it. */
export function sweepBackward(graph: Graph): Float64Array {
  const { firstEdge, firstState, edgeSource, edgeMove, stateRemainder, stateWays } = graph;
  const { digits, needs, strides } = graph.remainders;
  const uses = new Float64Array(needs.length);
  if (graph.layouts === 0) return uses;
  const waysOut = new Float64Array(graph.states);
  const waysOutByRemainder = new Float64Array(digits.length);
  graph.lastStates(waysOut).fill(1);
  for (let node = graph.nodes - 1; node > 0; node--) {
    let total = 0;
    for (let state = firstState[node]; state < firstState[node + 1]; state++) {
      waysOutByRemainder[stateRemainder[state]] = waysOut[state];
      total += waysOut[state];
    }
    if (total === 0) continue;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const move = edgeMove[edge];
      const needed = move === PASS ? 0 : needs[move];
      const stride = move === PASS ? 0 : strides[move];
      const end = firstState[edgeSource[edge] + 1];
      let layouts = 0;
      for (let state = firstState[edgeSource[edge]]; state < end; state++) {
        const remainder = stateRemainder[state];
        if ((digits[remainder] & needed) !== needed) continue;
        waysOut[state] += waysOutByRemainder[remainder - stride];
        layouts += stateWays[state] * waysOutByRemainder[remainder - stride];
      }
      if (move !== PASS) uses[move] += layouts;
    }
    for (let state = firstState[node]; state < firstState[node + 1]; state++)
      waysOutByRemainder[stateRemainder[state]] = 0;
  }
  return uses;
}
