import * as v from 'valibot';

export const PAPERS = ['a4', 'a3', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** Upright, in mm. */
export const PAPER_SIZES: Record<Paper, { readonly width: number; readonly height: number }> = {
  a4: { width: 210, height: 297 },
  a3: { width: 297, height: 420 },
  letter: { width: 215.9, height: 279.4 },
};

/** Whether cards get backs, and over which edge the printer turns the sheet. */
export const BACKS = ['none', 'long-edge', 'short-edge'] as const;

export const MAX_BLEED = 5;
export const MAX_BACK_OFFSET = 10;
export const MIN_DPI = 72;
export const MAX_DPI = 1200;

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

export const printSettingsSchema = v.object({
  paper: v.picklist(PAPERS),
  outline: v.boolean(),
  cutMarks: v.boolean(),
  /** Millimetres printed past each card's edge. */
  bleed: between(0, MAX_BLEED),
  scaleBar: v.boolean(),
  backs: v.picklist(BACKS),
  /** Millimetres to the right and down, as one looks at the page of backs. */
  backOffsetX: between(-MAX_BACK_OFFSET, MAX_BACK_OFFSET),
  backOffsetY: between(-MAX_BACK_OFFSET, MAX_BACK_OFFSET),
  indexCards: v.boolean(),
  rules: v.boolean(),
  /** For the PNG files only. */
  dpi: v.pipe(between(MIN_DPI, MAX_DPI), v.integer()),
});

export type PrintSettings = v.InferOutput<typeof printSettingsSchema>;

export function defaultPrintSettings(paper: Paper): PrintSettings {
  return {
    paper,
    outline: true,
    cutMarks: false,
    bleed: 0,
    scaleBar: false,
    backs: 'none',
    backOffsetX: 0,
    backOffsetY: 0,
    indexCards: false,
    rules: false,
    dpi: 300,
  };
}

const LETTER_REGIONS = new Set('BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' '));

/** The usual paper where a language tag such as `en-US` points. A tag with no region gets A4. */
export function paperForLocale(tag: string): Paper {
  const [, ...subtags] = tag.toUpperCase().split(/[-_]/);
  return subtags.some((subtag) => LETTER_REGIONS.has(subtag)) ? 'letter' : 'a4';
}
