// Finds the frames of a photo's faces with a detector that sees them best when they are about 90 pixels wide.
// Looks at the whole photo propose faces, and a close look at each frames it and confirms a weak one. Small proposals
// call for a finer look, as they may have smaller company. The cost is that of the pixels looked at.
import { MAX_FACES } from '../symbols/picture-symbol.ts';
import { brighten } from './brightness.ts';
import {
  boxCentre,
  contains,
  fullBox,
  longerSide,
  type Photo,
  type PixelBox,
  type Pixels,
  scaleBox,
  sizeWithSide,
  surroundings,
} from './pixels.ts';

export interface Detection extends PixelBox {
  /** From 0 to 1. */
  readonly score: number;
}

/** Takes a picture whose longer side is a multiple of 32, and gives what scores `least` or more, the best first. */
export type DetectFaces = (pixels: Pixels, least: number) => Promise<Detection[]>;

/** The longer side of each look, in pixels. */
const SIDES = { coarse: 256, usual: 608, fine: 1024, close: 224 };
/** In pixels of the usual look. */
const SMALL_FACE = 70;
const LEAST_SCORE = { proposed: 0.3, confirmed: 0.55 };
/** How far a close look reaches beyond a face, in faces. */
const CLOSE_MARGIN = 0.7;
/** A face of less than this share of the largest one's size is a passer-by's. */
const LEAST_SHARE = 0.35;

/** From left to right, in whole pixels. */
export async function findFaces(
  photo: Photo,
  detect: DetectFaces,
  area: PixelBox = fullBox(photo),
): Promise<PixelBox[]> {
  async function look(part: PixelBox, side: number, least: number): Promise<Detection[]> {
    const pixels = photo.pixels(part, sizeWithSide(part, side));
    brighten(pixels);
    return (await detect(pixels, least)).map((found) => {
      const box = scaleBox(found, longerSide(part) / side);
      return { ...box, x: part.x + box.x, y: part.y + box.y, score: found.score };
    });
  }

  const propose = (side: number): Promise<Detection[]> => look(area, side, LEAST_SCORE.proposed);
  const usual = await propose(SIDES.usual);
  const hasSmall = usual.some(({ width }) => (width * SIDES.usual) / longerSide(area) < SMALL_FACE);
  const proposals = [
    ...usual,
    ...(await propose(SIDES.coarse)),
    ...(hasSmall ? await propose(SIDES.fine) : []),
  ];

  const faces: PixelBox[] = [];
  let showsPeople = false;
  const isKnown = (box: PixelBox): boolean =>
    faces.some((face) => contains(face, boxCentre(box)) || contains(box, boxCentre(face)));
  for (const proposal of proposals.sort((a, b) => b.score - a.score)) {
    if (faces.length === MAX_FACES || isKnown(proposal)) continue;
    const around = surroundings(photo, proposal, CLOSE_MARGIN * longerSide(proposal));
    const seen = await look(around, SIDES.close, LEAST_SCORE.proposed);
    const close = seen.find((box) => contains(proposal, boxCentre(box)));
    const face = close && close.score >= LEAST_SCORE.confirmed ? close : proposal;
    if (face.score < LEAST_SCORE.confirmed || isKnown(face)) continue;
    faces.push(face);
    showsPeople ||= close !== undefined;
  }
  // A wheel can pass for a face from afar. Among people, a face counts even if the close look misses it.
  if (!showsPeople) return [];
  const least = LEAST_SHARE * Math.max(...faces.map(longerSide));
  return faces
    .filter((face) => longerSide(face) >= least)
    .map(({ x, y, width, height }) => ({
      x: Math.round(x),
      y: Math.round(y),
      width: Math.ceil(width),
      height: Math.ceil(height),
    }))
    .sort((a, b) => a.x - b.x);
}
