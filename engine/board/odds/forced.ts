import { type Candidate, candidatesByTile, type Model } from './model.ts';

/** Every layout is the `forced` treasures plus one layout of the `rest`. */
export interface Split {
  readonly forced: readonly Candidate[];
  readonly rest: Model;
}

/** Takes out the treasures that the finds pin down, so that only the open part is counted or sampled. */
export function splitForced(model: Model): Split {
  const forced: Candidate[] = [];
  let rest = model;
  for (let next = forcedCandidate(rest); next; next = forcedCandidate(rest)) {
    forced.push(next);
    rest = without(rest, next);
  }
  return { forced, rest };
}

function forcedCandidate(model: Model): Candidate | undefined {
  if (model.required.size === 0) return undefined;
  const through = candidatesByTile(model);
  const tile = [...model.required].find((required) => through[required].length === 1);
  return tile === undefined ? undefined : model.candidates[through[tile][0]];
}

function without(model: Model, placed: Candidate): Model {
  const taken = new Set([...placed.tiles, ...placed.halo]);
  const counts = model.counts.with(placed.kind, model.counts[placed.kind] - 1);
  return {
    ...model,
    counts,
    candidates: model.candidates.filter(
      ({ kind, tiles }) => counts[kind] > 0 && !tiles.some((tile) => taken.has(tile)),
    ),
    required: new Set([...model.required].filter((tile) => !taken.has(tile))),
  };
}
