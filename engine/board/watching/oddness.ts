// What sets a tile apart from the others, before any of them has been seen to change.
import { quantile } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import { touching } from '../position/grid.ts';
import { gapBetween, SAME_LOOK } from '../reading/tiles/change.ts';
import { distancesTo } from '../reading/tiles/palette.ts';
import { difference, medianColour, SAMPLES, type Swatch } from '../reading/tiles/swatch.ts';
import { isDug, type Watch } from './state.ts';

/** The samples whose colours a mark has, and a seam has not. */
const MIDDLE = [...SAMPLES.keys()].filter((at) => Math.hypot(SAMPLES[at].x, SAMPLES[at].y) < 9);
/** The share of the tiles around a mark that may have it too. */
const MARKED_AROUND = 0.3;

/** Each tile without its main colour, and what most tiles look like without theirs. */
function detailsOf({ tracks }: Watch): { details: Swatch[]; usual: Swatch } {
  const details = tracks.map(({ latest }) => {
    const colour = medianColour(latest);
    return latest.map((level, at) => 128 + level - colour[at % 3]);
  });
  const usualAt = (at: number): number =>
    quantile(
      details.map((detail) => detail[at]),
      0.5,
    );
  return { details, usual: details[0].map((_, at) => usualAt(at)) };
}

/** Per tile, how likely it is to have a mark: scenery and lettering share their colours with the tiles around. */
export function oddnessOf(watch: Watch, { game }: FloorState): number[] {
  const { details, usual } = detailsOf(watch);
  return touching(game).map((around, tile) => {
    const distances = around
      .filter((next) => !isDug(watch.tracks[next]))
      .map((next) => distancesTo(watch.tracks[next].latest, watch.tracks[tile].latest));
    const foreignAt = (at: number): number =>
      quantile(
        distances.map((toNext) => toNext[at]),
        MARKED_AROUND,
      );
    return Math.max(...MIDDLE.map(foreignAt)) + difference(details[tile], usual);
  });
}

/** Per tile, whether it breaks a pattern that most tiles keep. Likeness allows a bold pattern more than a small mark adds. */
export function blemishes(watch: Watch): boolean[] {
  const { details, usual } = detailsOf(watch);
  const gaps = details.map((detail) => gapBetween(detail, usual));
  const hasPattern = quantile(gaps, 0.5) <= SAME_LOOK / 2;
  return gaps.map((gap) => hasPattern && gap > 2 * SAME_LOOK);
}
