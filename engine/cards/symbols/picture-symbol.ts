import * as v from 'valibot';

export const MAX_ZOOM = 8;

/** `cutout` drops the background, `round` crops to a circle, `whole` keeps the picture as it is. */
export const TREATMENTS = ['cutout', 'round', 'whole'] as const;

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** The circle's centre as shares of the picture's sides. At zoom 1 it spans the shorter side. */
const cropSchema = v.object({
  x: share,
  y: share,
  zoom: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_ZOOM)),
});

const finite = v.pipe(v.number(), v.finite());
/** In the picture's pixels. A face at the edge reaches beyond it. */
const faceSchema = v.object({ x: finite, y: finite, width: count, height: count });

/** More people than this are a crowd, whose faces are too small to print. */
export const MAX_FACES = 60;

/** All but those that every symbol has. */
export const pictureFields = {
  kind: v.literal('picture'),
  /** The id of its upright working copy in the library. */
  picture: v.string(),
  /** The file that it came from, with its folders, by which a name list finds it. */
  file: v.string(),
  width: count,
  height: count,
  /** The longer side of what is left without the background. */
  cutoutSide: count,
  treatment: v.picklist(TREATMENTS),
  crop: cropSchema,
  /** The id of a PNG in the library, opaque where a cut-out keeps the picture. Without one, a plain background goes. */
  mask: v.optional(v.string()),
  /** Whether a cut-out shows its paper as white. */
  whiten: v.optional(v.boolean()),
  border: v.optional(v.boolean()),
  /** Set for a photo that was found to be dark: whether it is brightened. */
  brighten: v.optional(v.boolean()),
  /** The frames of its faces, once they were looked for. */
  faces: v.optional(v.pipe(v.array(faceSchema), v.maxLength(MAX_FACES))),
  /** For a cut of one person, the index of their face, and whether it is only their head and shoulders. */
  face: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  head: v.optional(v.boolean()),
  /** Tells further symbols from one picture apart. The first has none. */
  cut: v.optional(count),
  /** A photo whose subject is still to be looked for, or was not clear, or whose circle has yet to be moved off its faces. */
  status: v.optional(v.picklist(['waiting', 'doubtful', 'cropping'])),
};

export type PictureFields = v.InferOutput<v.ObjectSchema<typeof pictureFields, undefined>>;
export type Crop = v.InferOutput<typeof cropSchema>;
export type Treatment = (typeof TREATMENTS)[number];

/** What it needs from the library. */
export function pictureIds({ picture, mask }: PictureFields): string[] {
  return mask ? [picture, mask] : [picture];
}

export function pictureIdentity({ picture, cut }: PictureFields): string {
  return cut ? `picture:${picture}#${cut}` : `picture:${picture}`;
}

/** Saved cards hold a checksum of this, so a field that a symbol lacks must leave no trace in it. */
export function pictureArtworkKey(symbol: PictureFields): string {
  const { treatment, crop, mask, whiten, border, brighten } = symbol;
  const shape = treatment === 'round' ? [crop.x, crop.y, crop.zoom] : treatment;
  const cut = treatment === 'cutout' ? [mask, whiten && 'whiten'] : [];
  const finish = [border && 'border', brighten && 'brighten'];
  return [pictureIdentity(symbol), shape, ...cut, ...finish].filter(Boolean).join(':');
}
