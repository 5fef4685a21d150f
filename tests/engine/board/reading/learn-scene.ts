import { learnArt, newArt } from '../../../../engine/board/reading/learn-art.ts';
import { matchArt, tilesOf } from '../../../../engine/board/reading/match-art.ts';
import { SAMPLES } from '../../../../engine/board/reading/tiles/swatch.ts';

/** Adds a board's labelled tiles to the art that suits it, or to a new one. */
export function learnScene(tiling, cut, labels, arts, overrules = false) {
  const lessons = tilesOf(tiling, cut).flatMap(({ sample, place }, tile) =>
    labels[tile] ? { label: labels[tile], swatch: sample(SAMPLES), place } : [],
  );
  return learnArt(matchArt(tiling, cut, arts).art ?? newArt(arts), lessons, overrules);
}
