// Lloyd's relaxation of a power diagram; with equal weights that is a Voronoi diagram. A cell is the
// card clipped by one half-plane for each other site, and a step moves each site to its cell's centroid.
// No cell is ever empty: weights that would squeeze one out are eased for that step.
// A step costs sites² clips.
import type { CardPoint } from '../outline.ts';
import { centroid, type Polygon, polygonArea } from '../polygon.ts';
import { clip } from './convex.ts';

export interface VoronoiCell {
  readonly site: CardPoint;
  readonly corners: Polygon;
}

/** A cell under this share of the mean area counts as squeezed out. */
const LEAST_SHARE = 0.15;
/** The last is a Voronoi diagram, where each site lies in its own cell. */
const EASINGS = [1, 0.5, 0.25, 0];

/** The diagram before any step, and after each. A weight is a squared radius. */
export function relaxCells(
  card: Polygon,
  sites: CardPoint[],
  weights: number[],
  steps: number,
): VoronoiCell[][] {
  const diagrams = [easedDiagram(card, sites, weights)];
  for (let step = 0; step < steps; step++) {
    const centroids = diagrams[step].map(({ corners }) => centroid(corners));
    diagrams.push(easedDiagram(card, centroids, weights));
  }
  return diagrams;
}

function easedDiagram(card: Polygon, sites: CardPoint[], weights: number[]): VoronoiCell[] {
  const leastArea = (LEAST_SHARE * polygonArea(card)) / sites.length;
  let cells: VoronoiCell[] = [];
  for (const easing of EASINGS) {
    const lifts = sites.map(([x, y], at) => (x * x + y * y - easing * weights[at]) / 2);
    cells = sites.map((site, own) => ({
      site,
      corners: sites.reduce(
        (cell, [x, y], other) =>
          other === own
            ? cell
            : clip(cell, { x: x - site[0], y: y - site[1], limit: lifts[other] - lifts[own] }),
        card,
      ),
    }));
    if (cells.every(({ corners }) => polygonArea(corners) >= leastArea)) break;
  }
  return cells;
}
