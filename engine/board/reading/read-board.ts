import { cutShot, SQUARES } from './cut-shot.ts';
import { type LabelledShot, parseExamples, parseShot, type Shot } from './shot.ts';
import { classify } from './tiles/classify.ts';
import { SAMPLES, type SeenTile, seeTiles } from './tiles/swatch.ts';
import type { Tiling } from './tiling.ts';

/**
 * What each tile shows, as one of the examples' labels, or null where that is unsure. The whole result is null
 * when the board is hidden. Examples may be of other sizes and boards.
 */
export function readBoard(shot: Shot, examples: readonly LabelledShot[]): (string | null)[] | null {
  const tiling = parseShot(shot, 'shot');
  const known = parseExamples(examples).flatMap((board, index) =>
    tilesOf(examples[index], board, SQUARES.swatch).flatMap(({ place, sample }, tile) => {
      const label = examples[index].tiles[tile];
      return label === null ? [] : [{ label, place, swatch: sample(SAMPLES) }];
    }),
  );
  const { hidden, verdicts } = classify(tiling, tilesOf(shot, tiling, SQUARES.whole), known);
  return hidden ? null : verdicts.map(({ label }) => label ?? null);
}

function tilesOf(shot: Shot, tiling: Tiling, side: number): SeenTile[] {
  const { frame, centres } = cutShot(shot, tiling, side);
  return seeTiles(tiling, frame, centres);
}
