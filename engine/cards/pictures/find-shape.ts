// Decides what a cut keeps of a photo: a drawing, a person's head and shoulders, or whatever is its subject.
import { DigspotError } from '../../shared/errors.ts';
import { type CutRequest, type CutResult, isPortrait } from './cut.ts';
import { type DetectFaces, findFaces } from './faces.ts';
import { findDrawing } from './paper.ts';
import {
  fullBox,
  longerSide,
  type Photo,
  type PixelBox,
  type Pixels,
  sizeWithSide,
  surroundings,
} from './pixels.ts';
import { boxAroundMask, type Plane, planeOf, sumOf } from './plane.ts';
import { bodyShare, figureArea, headShare, personShape, portraitArea } from './portrait.ts';
import { MODEL_SIDE, subjectOf } from './subject.ts';

export interface Models {
  readonly detectFaces: DetectFaces;
  /** How likely each pixel is to belong to the subject, of a photo that is squeezed into the model's square. */
  predictSubject(pixels: Pixels): Promise<Plane>;
}

export interface FoundShape extends CutResult {
  /** From 0 to 1. It covers `area`. */
  readonly shape: Plane;
  readonly area: PixelBox;
}

/** The longer side at which outlines are worked out. A head has a plainer one. */
const WORKING_SIDE = { usual: 768, head: 480 };
/** A subject that spans less of the photo than this has too few of the model's pixels for a good outline. */
const SMALL_SUBJECT = 0.3;
/** A person is the subject whose body is this much of it. One in a boat is less. */
const LEAST_BODY_SHARE = 0.6;
/** With less of a head than this, a cut has missed that person. */
const LEAST_HEAD_SHARE = 0.5;

export async function findShape(photo: Photo, request: CutRequest, models: Models): Promise<FoundShape> {
  const { symbol, area, seek } = request;
  const shrunk = (part: PixelBox, side = WORKING_SIDE.usual): Pixels =>
    photo.pixels(part, sizeWithSide(part, side));

  async function subjectIn(part: PixelBox, side?: number): Promise<FoundShape> {
    const answer = await models.predictSubject(photo.pixels(part, { width: MODEL_SIDE, height: MODEL_SIDE }));
    const { mask, isDoubtful } = subjectOf(shrunk(part, side), answer);
    // With nothing found, all is kept for the user to erase from.
    return {
      found: 'subject',
      shape: sumOf(mask) < 1 ? planeOf(mask, () => 1) : mask,
      area: part,
      isDoubtful,
    };
  }

  async function person(faces: PixelBox[], face: number, head: boolean): Promise<FoundShape> {
    const part = (head ? portraitArea : figureArea)(photo, faces[face]);
    const people = await subjectIn(part, head ? WORKING_SIDE.head : undefined);
    const shape = personShape(people.shape, photo.pixels(part, people.shape), part, { faces, face, head });
    const isDoubtful = headShare(people.shape, part, faces[face]) < LEAST_HEAD_SHARE;
    return { found: 'subject', shape, area: part, isDoubtful, faces, face, head };
  }

  const { faces = [], face = 0 } = symbol;
  if (seek === 'head' || (!seek && !area && symbol.head)) return person(faces, face, true);
  if (seek === 'figure' && faces.length > 1) return person(faces, face, false);

  const drawing = seek && seek !== 'drawing' ? undefined : findDrawing(shrunk(fullBox(photo)));
  if (drawing && (drawing.isLikely || seek)) {
    return { found: 'drawing', shape: drawing.mask, area: fullBox(photo), isDoubtful: false, faces: [] };
  }
  if (seek === 'drawing') throw new DigspotError('cut-no-drawing', 'cut: no drawing on paper was found');
  if (area) return subjectIn(area);
  if (!seek && isPortrait(photo, faces)) return person(faces, 0, true);

  const whole = await subjectIn(fullBox(photo));
  const box = boxAroundMask(whole.shape, whole.area);
  const around = surroundings(photo, box, longerSide(box) / 3);
  const isSmall = longerSide(box) < longerSide(photo) * SMALL_SUBJECT;
  // A face that was too small to be seen in the whole photo may show in a closer look at the subject.
  const seen = faces.length === 0 && isSmall ? await findFaces(photo, models.detectFaces, around) : faces;
  if (seen.length > 1) {
    const missesOne = seen.some((one) => headShare(whole.shape, whole.area, one) < LEAST_HEAD_SHARE);
    return { ...whole, faces: seen, isDoubtful: whole.isDoubtful || missesOne };
  }
  if (!seek && seen.length === 1) {
    const isSubject = whole.isDoubtful || bodyShare(whole.shape, whole.area, seen[0]) >= LEAST_BODY_SHARE;
    if (isSubject) return person(seen, 0, true);
  }
  const closer = isSmall ? await subjectIn(around) : whole;
  return { ...(closer.isDoubtful ? whole : closer), faces: seen };
}
