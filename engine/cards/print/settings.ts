import * as v from 'valibot';
import type { Dimensions } from './drawing.ts';

/** Who makes the cards: a home printer, a print service, or a printer and a cutting machine. */
export const PRINT_TARGETS = ['home', 'service', 'cutter'] as const;

/** Cutting machines, by the files that their programs take. Any other gets SVG. */
export const MACHINES = ['cricut', 'silhouette', 'svg'] as const;
export type Machine = (typeof MACHINES)[number];

export const PAPERS = ['a4', 'a3', 'a5', 'letter', 'legal', 'tabloid', 'custom'] as const;
export type Paper = (typeof PAPERS)[number];

/** Upright, in mm. */
const PAPER_SIZES: Record<Exclude<Paper, 'custom'>, Dimensions> = {
  a4: { width: 210, height: 297 },
  a3: { width: 297, height: 420 },
  a5: { width: 148, height: 210 },
  letter: { width: 215.9, height: 279.4 },
  legal: { width: 215.9, height: 355.6 },
  tabloid: { width: 279.4, height: 431.8 },
};

/** Whether cards get backs, and over which edge the printer turns the sheet. */
export const BACKS = ['none', 'long-edge', 'short-edge'] as const;
export const BACK_STYLES = ['pattern', 'colour', 'picture', 'frame'] as const;
export const RULES_PLACES = ['none', 'sheet', 'cards'] as const;
export const LENGTH_UNITS = ['mm', 'inch'] as const;
export type LengthUnit = (typeof LENGTH_UNITS)[number];

/** Lengths are in mm. */
export const PRINT_RANGES = {
  paperSide: { min: 50, max: 1500 },
  paperMargin: { min: 0, max: 50 },
  bleed: { min: 0, max: 6.35 },
  safeMargin: { min: 0, max: 8 },
  cornerRadius: { min: 0, max: 10 },
  backOffset: { min: -10, max: 10 },
  dpi: { min: 72, max: 1200 },
  sets: { min: 1, max: 12 },
};
export const MAX_TITLE_LENGTH = 80;

function within(range: keyof typeof PRINT_RANGES) {
  const { min, max } = PRINT_RANGES[range];
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

const pixels = v.pipe(v.number(), v.integer(), v.minValue(1));

const backPictureSchema = v.object({
  /** In the library. */
  id: v.string(),
  width: pixels,
  height: pixels,
  /** Which part the card shows, from 0 for the left or top to 1. The middle when left out. */
  position: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
});

const backSchema = v.object({
  style: v.picklist(BACK_STYLES),
  /** Also that of the title card and the rules. */
  colour: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/)),
  /** It is kept while another style is tried. */
  picture: v.nullable(backPictureSchema),
  showsTitle: v.boolean(),
});

export const printSettingsSchema = v.object({
  target: v.picklist(PRINT_TARGETS),
  /** How lengths are shown. All are stored in mm. */
  unit: v.picklist(LENGTH_UNITS),
  paper: v.picklist(PAPERS),
  customPaper: v.object({ width: within('paperSide'), height: within('paperSide') }),
  landscape: v.boolean(),
  /** Along the paper's edge, and free of cards. */
  paperMargin: within('paperMargin'),
  outline: v.boolean(),
  cutMarks: v.boolean(),
  /** Printed past each card's edge. */
  bleed: within('bleed'),
  /** Inside each card's edge, and free of symbols and text whatever the layout's margin. */
  safeMargin: within('safeMargin'),
  /** Of rectangles and hexagons. */
  cornerRadius: within('cornerRadius'),
  scaleBar: v.boolean(),
  backs: v.picklist(BACKS),
  /** To the right and down, as one looks at the page of backs. */
  backOffsetX: within('backOffset'),
  backOffsetY: within('backOffset'),
  back: backSchema,
  /** Empty for the deck's name. */
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  titleCard: v.boolean(),
  indexCards: v.boolean(),
  rules: v.picklist(RULES_PLACES),
  sets: v.pipe(within('sets'), v.integer()),
  /** For the PNG files only. */
  dpi: v.pipe(within('dpi'), v.integer()),
  /** These two replace the settings of the same names, so that trying a target loses nothing. */
  service: v.object({
    bleed: within('bleed'),
    safeMargin: within('safeMargin'),
    titleCard: v.boolean(),
    indexCards: v.boolean(),
    rules: v.picklist(RULES_PLACES),
  }),
  cutter: v.object({
    machine: v.optional(v.picklist(MACHINES), 'svg'),
    bleed: within('bleed'),
    paperMargin: within('paperMargin'),
  }),
});

export type PrintSettings = v.InferOutput<typeof printSettingsSchema>;
export type BackPicture = v.InferOutput<typeof backPictureSchema>;
export type BackDesign = v.InferOutput<typeof backSchema>;

/** The bleed and safe margin that print services ask for: 3 mm, or an eighth of an inch. */
const SERVICE_EDGE = { mm: 3, inch: 3.175 };
/**
 * Design Space prints its marks around the picture, and takes one of 6.75 × 9.25 inches on Letter. It adds the bleed
 * and places the picture itself, so backs cannot be lined up.
 */
const CRICUT = { paperMargin: 22.25, bleed: 0, backOffsetX: 0, backOffsetY: 0 };

export function defaultPrintSettings(paper: Paper): PrintSettings {
  const edge = SERVICE_EDGE[paper === 'letter' ? 'inch' : 'mm'];
  return {
    target: 'home',
    unit: 'mm',
    paper,
    customPaper: PAPER_SIZES.a4,
    landscape: false,
    paperMargin: 6,
    outline: true,
    cutMarks: false,
    bleed: 0,
    safeMargin: 0,
    cornerRadius: 0,
    scaleBar: false,
    backs: 'none',
    backOffsetX: 0,
    backOffsetY: 0,
    back: { style: 'pattern', colour: '#16808f', picture: null, showsTitle: true },
    title: '',
    titleCard: false,
    indexCards: false,
    rules: 'none',
    sets: 1,
    dpi: 300,
    service: { bleed: edge, safeMargin: edge, titleCard: true, indexCards: true, rules: 'cards' },
    cutter: { machine: 'cricut', bleed: 1, paperMargin: 16 },
  };
}

/** The library's pictures that the settings need. */
export function printPictureIds({ back }: PrintSettings): string[] {
  return back.picture ? [back.picture.id] : [];
}

/** The settings as they apply to their target. A typed title lapses with the last face that shows it. */
export function appliedSettings(chosen: PrintSettings): PrintSettings {
  const settings = forTarget(chosen);
  return showsTitle(settings) ? settings : { ...settings, title: '' };
}

function forTarget(settings: PrintSettings): PrintSettings {
  if (settings.target === 'home') return settings;
  const machineCut = { ...settings, outline: false, cutMarks: false, scaleBar: false };
  if (settings.target === 'cutter') {
    const { machine, ...room } = settings.cutter;
    return { ...machineCut, ...room, ...(machine === 'cricut' && CRICUT) };
  }
  const { service, unit } = settings;
  const inUnit = (mm: number): number => (mm === SERVICE_EDGE.mm ? SERVICE_EDGE[unit] : mm);
  const edges = { bleed: inUnit(service.bleed), safeMargin: inUnit(service.safeMargin) };
  return { ...machineCut, ...service, ...edges, backs: 'long-edge' };
}

export function machineOf({ target, cutter }: PrintSettings): Machine | undefined {
  return target === 'cutter' ? cutter.machine : undefined;
}

export function showsTitle({ titleCard, rules, backs, back }: PrintSettings): boolean {
  return titleCard || rules === 'sheet' || (backs !== 'none' && back.showsTitle);
}

/** Changes one setting where the target keeps it. */
export function withSetting<Key extends keyof PrintSettings>(
  settings: PrintSettings,
  key: Key,
  value: PrintSettings[Key],
): PrintSettings {
  const { target } = settings;
  return target !== 'home' && key in settings[target]
    ? { ...settings, [target]: { ...settings[target], [key]: value } }
    : { ...settings, [key]: value };
}

/** The page as it lies, in mm. A size of one's own is taken as it was typed. */
export function paperSize({ paper, customPaper, landscape }: PrintSettings): Dimensions {
  if (paper === 'custom') return customPaper;
  const { width, height } = PAPER_SIZES[paper];
  return landscape ? { width: height, height: width } : { width, height };
}

const LETTER_REGIONS = new Set('BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' '));

/** The usual paper where a language tag such as `en-US` points. A tag with no region gets A4. */
export function paperForLocale(tag: string): Paper {
  const [, ...subtags] = tag.toUpperCase().split(/[-_]/);
  return subtags.some((subtag) => LETTER_REGIONS.has(subtag)) ? 'letter' : 'a4';
}
