// What is asked of the worker that cuts pictures out, and how its answers change a symbol.
import { type Fault, toFault } from '../../shared/errors.ts';
import type { Job, JobControl } from '../../shared/job.ts';
import { identityOf, type PictureSymbol, type Side } from '../symbols/symbol.ts';
import { cropAbout, cropAround, cropSparing } from './crop.ts';
import { longerSide, type PicturePoint, type PixelBox, type PixelSize } from './pixels.ts';

/** Boxes, points and lengths here are in the pixels of the working copy. */
export interface StoredMask {
  readonly mask: string;
  /** Around all that it keeps. */
  readonly box: PixelBox;
}

export interface CutResult extends Pick<PictureSymbol, 'faces' | 'face' | 'head'> {
  readonly found: 'subject' | 'drawing' | 'clip-art';
  readonly isDoubtful: boolean;
}

export interface FoundCut extends StoredMask, CutResult {
  readonly isDark: boolean;
}

export interface FoundFaces {
  readonly faces: PixelBox[];
  /** Of what a round crop shows. */
  readonly isDark: boolean;
}

export interface CutRequest {
  readonly symbol: PictureSymbol;
  /** Where to look. By default, everywhere. */
  readonly area?: PixelBox;
  /** What to look for. By default, whichever the picture seems to show. A `figure` is the whole of its person. */
  readonly seek?: 'subject' | 'drawing' | 'head' | 'figure';
}

export interface Cutter {
  /** How many jobs keep the device busy. */
  readonly cutsAtOnce: number;
  readonly findFaces: Job<PictureSymbol, FoundFaces>;
  readonly findCut: Job<CutRequest, FoundCut>;
}

export interface BrushStroke {
  readonly keeps: boolean;
  readonly width: number;
  readonly points: readonly PicturePoint[];
}

export type PictureEdit = (symbol: PictureSymbol) => PictureSymbol;

/** A face that spans this share of the photo's shorter side is what the photo is of. */
const LARGE_FACE = 0.11;

export function isPortrait({ width, height }: PixelSize, faces: readonly PixelBox[]): boolean {
  return faces.length === 1 && longerSide(faces[0]) >= LARGE_FACE * Math.min(width, height);
}

export function withMask(symbol: PictureSymbol, { mask, box }: StoredMask): PictureSymbol {
  const cutoutSide = Math.max(1, Math.round(longerSide(box)));
  return { ...symbol, treatment: 'cutout', mask, cutoutSide, status: undefined };
}

/** A round crop that the user may have chosen stays. */
export function withFaces(symbol: PictureSymbol, faces: PixelBox[]): PictureSymbol {
  if (symbol.treatment === 'round' && !hasNextStep(symbol)) return { ...symbol, faces };
  const crop = isPortrait(symbol, faces)
    ? cropAbout(symbol, faces[0])
    : cropSparing(symbol, symbol.crop, faces);
  return { ...symbol, faces, crop };
}

/** Brightening that the user turned off stays off. */
function withLight(symbol: PictureSymbol, isDark: boolean): PictureSymbol {
  return { ...symbol, brighten: isDark ? (symbol.brighten ?? true) : undefined };
}

/** A drawing has outlines of its own, and clip art keeps the border that it had. */
export function withCut(symbol: PictureSymbol, cut: FoundCut): PictureSymbol {
  const { found, faces = symbol.faces, face, head } = cut;
  const border = { subject: true, drawing: undefined, 'clip-art': symbol.border }[found];
  const whiten = found === 'drawing' || undefined;
  const crop =
    faces && face !== undefined
      ? cropAbout(symbol, faces[face])
      : cropSparing(symbol, cropAround(symbol, cut.box), faces ?? []);
  return withLight({ ...withMask(symbol, cut), crop, border, whiten, faces, face, head }, cut.isDark);
}

/** A doubtful mask is kept for the user to try. A group then stays whole, since a circle would leave people out. */
function afterWaiting(symbol: PictureSymbol, cut: FoundCut): PictureSymbol {
  const after = withCut(symbol, cut);
  if (!cut.isDoubtful) return after;
  const isGroup = after.face === undefined && (after.faces?.length ?? 0) > 1;
  return isGroup ? { ...after, treatment: 'whole' } : { ...after, treatment: 'round', status: 'doubtful' };
}

const stopWaiting: PictureEdit = (symbol) => ({ ...symbol, status: undefined });

export function hasNextStep({ status }: PictureSymbol): boolean {
  return status === 'waiting' || status === 'cropping';
}

/** Leaves a waiting photo as it is, except that its circle must still come to cut no face. */
export function withoutCut(side: Side): Side {
  if (side.kind !== 'picture' || side.status !== 'waiting') return side;
  return side.faces || side.treatment !== 'round' ? stopWaiting(side) : { ...side, status: 'cropping' };
}

export interface CutStep {
  /** For the symbol as it is by then, if it still waits. None when it has to go on waiting. */
  readonly edit?: PictureEdit;
  readonly fault?: Fault;
}

/** The same for two symbols whose next step has the same answer. */
export function stepKeyOf(symbol: PictureSymbol): string {
  return [identityOf(symbol), symbol.faces?.length, symbol.face].join(':');
}

/** Changes only a side that still waits for the step that `symbol` waited for. */
export function editWaiting(symbol: PictureSymbol, edit: PictureEdit): (side: Side) => Side {
  return (side) =>
    side.kind === 'picture' && hasNextStep(side) && stepKeyOf(side) === stepKeyOf(symbol) ? edit(side) : side;
}

/** A waiting photo takes two steps: its faces are found, which is quick, and then it is cut. */
export async function nextCutStep(
  cutter: Cutter,
  symbol: PictureSymbol,
  control: JobControl,
): Promise<CutStep> {
  try {
    if (symbol.faces) {
      const cut = await cutter.findCut({ symbol }, control);
      return { edit: (latest) => afterWaiting(latest, cut) };
    }
    const { faces, isDark } = await cutter.findFaces(symbol, control);
    const edit: PictureEdit = (latest) => {
      const framed = withFaces(latest, faces);
      // What lies on white is cut out already, and waited only in case it is a portrait.
      if (latest.treatment === 'cutout' && !isPortrait(latest, faces)) return stopWaiting(framed);
      return withLight(latest.status === 'cropping' ? stopWaiting(framed) : framed, isDark);
    };
    return { edit };
  } catch (error) {
    const fault = toFault(error);
    return { fault, edit: fault.code === 'cut-unavailable' ? undefined : stopWaiting };
  }
}
