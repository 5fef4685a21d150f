import { type CutRequest, closerLook, type FoundCut } from '../../../../engine/cards/pictures/cut.ts';
import { findDrawing } from '../../../../engine/cards/pictures/paper.ts';
import { fullBox, type PixelBox, sizeWithSide } from '../../../../engine/cards/pictures/pixels.ts';
import { planeOf, sumOf } from '../../../../engine/cards/pictures/plane.ts';
import {
  MODEL_SIDE,
  modelInput,
  type Subject,
  subjectOf,
} from '../../../../engine/cards/pictures/subject.ts';
import { assess } from '../../../../engine/cards/pictures/treatment.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import type { JobControl } from '../../../../engine/shared/job.ts';
import { yieldToMessages } from '../../../shared/compute/yield-to-messages.ts';
import { jobMegabytes } from '../../../shared/device.ts';
import { getPicture } from '../../library/pictures.ts';
import { type Canvas, readPixels, scaledCopy, scaledPixels } from '../canvas.ts';
import { idleWorker } from '../idle-worker.ts';
import { clipArtMask, inPicturePixels, maskOf, storeMask } from './masks.ts';
import type { Predict } from './model-worker.ts';

/** The longer side at which outlines are worked out. */
const WORKING_SIDE = 768;
const MODEL_MEGABYTES = 260;

const withModel = idleWorker<Predict>(
  () => new Worker(new URL('./model-worker.ts', import.meta.url), { type: 'module' }),
);

/** Makes and stores the mask of a picture's clip art, drawing or subject. Only the last needs the model. */
export async function findCut(request: CutRequest, { signal }: JobControl): Promise<FoundCut> {
  const picture = await createImageBitmap(await getPicture(request.symbol.picture));
  return cutFrom(picture, request, signal).finally(() => picture.close());
}

async function cutFrom(
  picture: ImageBitmap,
  { symbol, area, seek }: CutRequest,
  signal?: AbortSignal,
): Promise<FoundCut> {
  const keep = async (mask: Canvas, found: FoundCut['found'], isDoubtful = false): Promise<FoundCut> => {
    if (area) {
      inPicturePixels(mask, symbol).globalCompositeOperation = 'destination-in';
      mask.fillRect(area.x, area.y, area.width, area.height);
    }
    return { ...(await storeMask(mask, symbol)), found, isDoubtful };
  };

  // A waiting picture was assessed when it came in.
  const whole = !seek && symbol.status !== 'waiting' && scaledCopy(picture, picture);
  if (whole && assess(readPixels(whole)).treatment === 'cutout') return keep(clipArtMask(whole), 'clip-art');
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

function shrunk(picture: ImageBitmap, area: PixelBox): ImageData {
  return scaledPixels(picture, sizeWithSide(area, WORKING_SIDE), area);
}

async function findSubject(picture: ImageBitmap, area: PixelBox, signal?: AbortSignal): Promise<Subject> {
  if (jobMegabytes() < MODEL_MEGABYTES) {
    throw new DigspotError('cut-no-memory', 'cut: this device has too little memory for the model');
  }
  const square = { width: MODEL_SIDE, height: MODEL_SIDE };
  const input = modelInput(scaledPixels(picture, square, area));
  const data = await withModel((predict) => predict(input), signal).catch((error: unknown) => {
    throw new DigspotError('cut-unavailable', `cut: the model could not run: ${error}`);
  });
  // The next photo goes to the model first, which would otherwise idle while this one is finished.
  await yieldToMessages(signal);
  return subjectOf(shrunk(picture, area), { ...square, data });
}
