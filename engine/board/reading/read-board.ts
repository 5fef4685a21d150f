import {
  type BoardPicture,
  type LabelledPicture,
  parseBoardPicture,
  parseExamples,
} from './board-picture.ts';
import { cutAtCentres, SQUARES } from './cut-at-centres.ts';
import { classify } from './tiles/classify.ts';
import { SAMPLES, type SeenTile, seeTiles } from './tiles/swatch.ts';
import type { Tiling } from './tiling.ts';

/**
 * What each tile shows, as one of the examples' labels, or null where that is unsure. The whole result is null
 * when the board is hidden. Examples may be of other sizes and boards.
 */
export function readBoard(
  shown: BoardPicture,
  examples: readonly LabelledPicture[],
): (string | null)[] | null {
  const tiling = parseBoardPicture(shown, 'shot');
  const known = parseExamples(examples).flatMap((board, index) =>
    tilesOf(examples[index], board, SQUARES.swatch).flatMap(({ place, sample }, tile) => {
      const label = examples[index].tiles[tile];
      return label === null ? [] : [{ label, place, swatch: sample(SAMPLES) }];
    }),
  );
  const { hidden, verdicts } = classify(tiling, tilesOf(shown, tiling, SQUARES.whole), known);
  return hidden ? null : verdicts.map(({ label }) => label ?? null);
}

function tilesOf(shown: BoardPicture, tiling: Tiling, side: number): SeenTile[] {
  const { cutBoard, centres } = cutAtCentres(shown, tiling, side);
  return seeTiles(tiling, cutBoard, centres);
}
