import { type CutRequest, closerLook, type FoundCut } from '../../../engine/cards/pictures/cut.ts';
import { findDrawing } from '../../../engine/cards/pictures/paper.ts';
import { fullBox, type PixelBox, sizeWithSide } from '../../../engine/cards/pictures/pixels.ts';
import { planeOf, sumOf } from '../../../engine/cards/pictures/plane.ts';
import { MODEL_SIDE, modelInput, type Subject, subjectOf } from '../../../engine/cards/pictures/subject.ts';
import { assess } from '../../../engine/cards/pictures/treatment.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { jobMegabytes } from '../../shared/device.ts';
import { type Canvas, readPixels, scaledCopy } from './canvas.ts';
import { idleWorker } from './idle-worker.ts';
import { clipArtMask, inPicturePixels, maskOf, storeMask } from './masks.ts';
import type { Predict } from './model-worker.ts';
import { loadCanvas } from './picture-artwork.ts';

/** The longer side at which outlines are worked out. */
const WORKING_SIDE = 768;
const MODEL_MEGABYTES = 260;

const withModel = idleWorker<Predict>(
  () => new Worker(new URL('./model-worker.ts', import.meta.url), { type: 'module' }),
);

/** Makes and stores the mask of a picture's clip art, drawing or subject. Only the last needs the model. */
export async function findCut({ symbol, area, seek }: CutRequest, { signal }: JobControl): Promise<FoundCut> {
  const picture = await loadCanvas(symbol.picture);
  const keep = async (mask: Canvas, found: FoundCut['found'], isDoubtful = false): Promise<FoundCut> => {
    if (area) {
      inPicturePixels(mask, symbol).globalCompositeOperation = 'destination-in';
      mask.fillRect(area.x, area.y, area.width, area.height);
    }
    return { ...(await storeMask(mask, symbol)), found, isDoubtful };
  };

  // A waiting picture was assessed when it came in.
  if (!seek && symbol.status !== 'waiting' && assess(readPixels(picture)).treatment === 'cutout') {
    return keep(clipArtMask(picture), 'clip-art');
  }
  const drawing = seek === 'subject' ? undefined : findDrawing(shrunk(picture, fullBox(symbol)));
  if (drawing && (drawing.isLikely || seek)) return keep(maskOf(symbol, drawing.mask), 'drawing');
  if (seek === 'drawing') throw new DigspotError('cut-no-drawing', 'cut: no drawing on paper was found');

  const lookIn = async (part: PixelBox): Promise<FoundCut> => {
    const { mask, isDoubtful } = await findSubject(picture, part, signal);
    // With nothing found, all is kept for the user to erase from.
    const shape = sumOf(mask) < 1 ? planeOf(mask, () => 1) : mask;
    return keep(maskOf(symbol, shape, part), 'subject', isDoubtful);
  };
  const first = await lookIn(area ?? fullBox(symbol));
  const closer = area ? undefined : closerLook(symbol, first.box);
  const second = closer && (await lookIn(closer));
  return second && !second.isDoubtful ? second : first;
}

function shrunk(picture: Canvas, area: PixelBox): ImageData {
  return readPixels(scaledCopy(picture.canvas, sizeWithSide(area, WORKING_SIDE), area));
}

async function findSubject(picture: Canvas, area: PixelBox, signal?: AbortSignal): Promise<Subject> {
  if (jobMegabytes() < MODEL_MEGABYTES) {
    throw new DigspotError('cut-no-memory', 'cut: this device has too little memory for the model');
  }
  const square = { width: MODEL_SIDE, height: MODEL_SIDE };
  const input = modelInput(readPixels(scaledCopy(picture.canvas, square, area)));
  const data = await withModel((predict) => predict(input), signal).catch((error: unknown) => {
    throw new DigspotError('cut-unavailable', `cut: the model could not run: ${error}`);
  });
  return subjectOf(shrunk(picture, area), { ...square, data });
}
