import { isDark } from '../../../../engine/cards/pictures/brightness.ts';
import { cropBox } from '../../../../engine/cards/pictures/crop.ts';
import {
  type CutRequest,
  type FoundCut,
  type FoundFaces,
  withFaces,
} from '../../../../engine/cards/pictures/cut.ts';
import { findFaces } from '../../../../engine/cards/pictures/faces.ts';
import { type FoundShape, findShape, type Models } from '../../../../engine/cards/pictures/find-shape.ts';
import {
  fullBox,
  type Photo,
  type PixelBox,
  scaleBox,
  surroundings,
} from '../../../../engine/cards/pictures/pixels.ts';
import { alphaOf, type Plane, resize } from '../../../../engine/cards/pictures/plane.ts';
import { assess, cutOut } from '../../../../engine/cards/pictures/treatment.ts';
import type { PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { DigspotError } from '../../../../engine/shared/errors.ts';
import type { JobControl } from '../../../../engine/shared/job.ts';
import { createQueue } from '../../../../engine/shared/queue.ts';
import { yieldToMessages } from '../../../shared/compute/yield-to-messages.ts';
import { jobMegabytes } from '../../../shared/device.ts';
import { getPicture } from '../../library/pictures.ts';
import { type Canvas, release, scaledCopy, scaledPixels } from '../canvas.ts';
import { inPicturePixels, maskOf, storeMask } from './masks.ts';

const SUBJECT_MODEL_MEGABYTES = 150;
/** Enough to tell how bright a picture is. */
const GLANCE = { width: 96, height: 96 };

const inTurn = createQueue();

/** Jobs take turns, since a model runs one input at a time. */
function withPhoto<Result>(
  { picture }: PictureSymbol,
  { signal }: JobControl,
  use: (photo: Photo, models: Models) => Promise<Result>,
): Promise<Result> {
  return inTurn(async () => {
    await yieldToMessages(signal);
    const photo = photoOf(await createImageBitmap(await getPicture(picture)));
    return use(photo, modelsUntil(signal)).finally(photo.close);
  });
}

/** A photo is looked at a dozen times, so its halves are kept, and each look starts from the smallest that will do. */
function photoOf(bitmap: ImageBitmap): Photo & { close(): void } {
  const halves: Canvas[] = [];
  return {
    width: bitmap.width,
    height: bitmap.height,
    pixels(area, size) {
      let [source, scale]: [ImageBitmap | OffscreenCanvas, number] = [bitmap, 1];
      for (let at = 0; area.width * scale >= 2 * size.width && area.height * scale >= 2 * size.height; at++) {
        const half = { width: source.width >> 1, height: source.height >> 1 };
        halves[at] ??= scaledCopy(source, half, scaleBox(fullBox(half), 2));
        [source, scale] = [halves[at].canvas, scale / 2];
      }
      return scaledPixels(source, size, surroundings(source, scaleBox(area, scale), 0));
    },
    close() {
      bitmap.close();
      halves.forEach(release);
    },
  };
}

/** Each is loaded when it is first asked. */
function modelsUntil(signal?: AbortSignal): Models {
  async function run<Answer>(model: () => Promise<Answer>): Promise<Answer> {
    await yieldToMessages(signal);
    return model().catch((error: unknown) => {
      throw new DigspotError('cut-unavailable', `cut: a model could not run: ${error}`);
    });
  }
  return {
    detectFaces: (pixels, least) =>
      run(async () => (await import('./face-model.ts')).detectFaces(pixels, least)),
    async predictSubject(pixels) {
      if (jobMegabytes() < SUBJECT_MODEL_MEGABYTES) {
        throw new DigspotError('cut-no-memory', 'cut: this device has too little memory for the model');
      }
      return run(async () => (await import('./subject-model.ts')).predictSubject(pixels));
    },
  };
}

export function findFacesOf(symbol: PictureSymbol, control: JobControl): Promise<FoundFaces> {
  return withPhoto(symbol, control, async (photo, { detectFaces }) => {
    const faces = await findFaces(photo, detectFaces);
    return { faces, isDark: isDarkIn(photo, cropBox(photo, withFaces(symbol, faces).crop)) };
  });
}

/** Makes and stores the mask of a picture's clip art, drawing or subject. Only the last needs a model. */
export function findCut(request: CutRequest, control: JobControl): Promise<FoundCut> {
  const { symbol, area: frame, seek } = request;
  return withPhoto(symbol, control, async (photo, models) => {
    // A waiting picture was assessed when it came in.
    const mayBeClipArt = !seek && symbol.status !== 'waiting' && !symbol.head;
    const { shape, area, ...finding } =
      (mayBeClipArt && clipArtIn(photo)) || (await findShape(photo, request, models));
    const mask = maskOf(symbol, shape, area);
    if (frame) {
      inPicturePixels(mask, symbol).globalCompositeOperation = 'destination-in';
      mask.fillRect(frame.x, frame.y, frame.width, frame.height);
    }
    const stored = await storeMask(mask, symbol).finally(() => release(mask));
    return {
      ...stored,
      ...finding,
      isDark: finding.found === 'subject' && isDarkIn(photo, area, shape),
    };
  });
}

function clipArtIn(photo: Photo): FoundShape | undefined {
  const area = fullBox(photo);
  const pixels = photo.pixels(area, photo);
  if (assess(pixels).treatment !== 'cutout') return undefined;
  return { found: 'clip-art', shape: alphaOf(cutOut(pixels).pixels), area, isDoubtful: false };
}

function isDarkIn(photo: Photo, area: PixelBox, shape?: Plane): boolean {
  const subject = photo.pixels(area, GLANCE);
  for (const [pixel, kept] of shape ? resize(shape, GLANCE).data.entries() : [])
    subject.data[pixel * 4 + 3] *= kept;
  return isDark(subject, photo.pixels(fullBox(photo), GLANCE));
}
